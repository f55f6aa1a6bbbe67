import { checkOptions, fail, failWrongType, isRecord } from "@oddsmith/validation";
import { checkWhole } from "../options.js";
import type { SpawnTable, TypeName, VarName, VarsOf } from "../table/types.js";
import { ODDS_OPTIONS } from "./predict.js";
import { roomOdds } from "./room-odds.js";
import type { OddsOptions, RoomOdds } from "./types.js";

const POINT_LIMIT = 1001;

/** Options of `sweepOdds`. */
export interface SweepOptions<Table extends SpawnTable = SpawnTable> extends OddsOptions<Table> {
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
  const { vary, from, to, points, vars = {}, ...rest } = options;
  if (typeof vary !== "string") failWrongType(["vary"], "the name of a var", vary);
  if (!isRecord(vars)) failWrongType(["vars"], "an object of vars", vars);
  return valuesOf(options).map((value) => ({
    value,
    ...roomOdds(table, { ...rest, vars: { ...vars, [vary]: value } as VarsOf<Table> }),
  }));
}

function valuesOf({ from, to, points }: SweepOptions): number[] {
  if (!Number.isFinite(from)) failWrongType(["from"], "a number", from);
  if (!Number.isFinite(to)) failWrongType(["to"], "a number", to);
  const span = to - from;
  if (points !== undefined) {
    checkWhole("points", points, 2, POINT_LIMIT);
    return Array.from({ length: points }, (_, index) => from + (span * index) / (points - 1));
  }
  const length = Math.floor(Math.abs(span)) + 1;
  if (length > POINT_LIMIT) {
    fail("limit_exceeded", ["to"], "That is more than 1,001 steps of 1. Give a number of points.");
  }
  return Array.from({ length }, (_, index) => from + Math.sign(span) * index);
}
