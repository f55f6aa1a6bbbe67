import { checkedRange, POINT_LIMIT, sweep } from "@oddsmith/analysis";
import { checkOptions, fail, failWrongType, isRecord } from "@oddsmith/validation";
import type { SpawnTable, TypeName, VarName, VarsOf } from "../table/types.js";
import { ODDS_OPTIONS } from "./predict.js";
import { roomOdds } from "./room-odds.js";
import type { OddsOptions, RoomOdds } from "./types.js";

/** Options of `sweepOdds`. */
export interface SweepOptions<Table extends SpawnTable = SpawnTable>
  extends OddsOptions<Table, SweepPoint[]> {
  /** The name of a var that is a number. */
  readonly vary: VarName<Table>;
  readonly from: number;
  readonly to: number;
  /** How many values to try, evenly spaced. By default, each is 1 from the last. */
  readonly points?: number;
}

/** The odds at one value of a var. */
export interface SweepPoint<Name extends string = string> extends RoomOdds<Name> {
  readonly value: number;
}

/** The odds at each value of a var, such as what lives at each depth. */
export function sweepOdds<Table extends SpawnTable>(
  table: Table,
  options: SweepOptions<Table>,
): SweepPoint<TypeName<Table>>[] {
  checkOptions(options, [...ODDS_OPTIONS, "vary", "from", "to", "points"]);
  const { vary, from: _from, to: _to, points, vars = {}, ...rest } = options;
  if (typeof vary !== "string") failWrongType(["vary"], "the name of a var", vary);
  if (!isRecord(vars)) failWrongType(["vars"], "an object of vars", vars);
  const at = (value: number, onProgress?: () => void): RoomOdds<TypeName<Table>> =>
    roomOdds(table, { ...rest, vars: { ...vars, [vary]: value } as VarsOf<Table>, onProgress });
  const experiment = { at, onProgress: options.onProgress };
  const { from, to } = checkedRange(options);
  if (points !== undefined) return sweep(experiment, { from, to }, points);
  const steps = Math.trunc(to - from);
  if (Math.abs(steps) >= POINT_LIMIT) {
    fail("limit_exceeded", ["to"], "That is more than 1,001 steps of 1. Give a number of points.");
  }
  return sweep(experiment, { from, to: from + steps }, Math.abs(steps) + 1);
}
