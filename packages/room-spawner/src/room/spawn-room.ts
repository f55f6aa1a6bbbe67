import { type Seed, sampling } from "@oddsmith/chance";
import { checkOptions } from "@oddsmith/validation";
import { Placer, randomPoint } from "../placement/placer.js";
import type { PlacementOptions } from "../placement/types.js";
import { advance, begin, isFinished, nextTurn } from "../rule/fill.js";
import { rulesOf, type TypeRule } from "../rule/rules.js";
import type { SpawnTable } from "../table/types.js";
import { Arrivals } from "./arrivals.js";
import { generatorOf, spawnerState } from "./save.js";
import type { EnemyOf, RoomSeed, RoomStep } from "./types.js";

/** Options of `spawnRoom`. */
export interface SpawnRoomOptions extends RoomSeed {
  readonly seed: Seed;
  readonly placement?: PlacementOptions;
}

const OPTIONS = ["seed", "id", "placement"] as const;

/** Fills a new room. The same table, seed and id always give the same room. */
export function spawnRoom<Table extends SpawnTable>(
  table: Table,
  options: SpawnRoomOptions,
): RoomStep<{ enemies: EnemyOf<Table>[] }> {
  const rules = rulesOf(table);
  checkOptions(options, OPTIONS);
  const rng = generatorOf(undefined, options);
  const chance = sampling(rng);
  const arrivals = new Arrivals(Placer.for(table, options.placement, rng), 0);
  const { enemies, events } = arrivals;

  const progress = begin(rules, chance);
  const { tally } = progress;
  const unplaced: TypeRule[] = [];
  while (!isFinished(rules, progress)) {
    const point = table.room && randomPoint(table.room, rng);
    const turn = nextTurn(rules, progress, chance);
    const entered = arrivals.record(turn, tally, point);
    if (turn.type && !entered) unplaced.push(turn.type);
    if (!turn.type && progress.left > 0) {
      events.push({ kind: "ended_short", reason: "all_capped", left: progress.left });
    }
    advance(progress, turn);
  }
  if (progress.left > 0) {
    events.push({ kind: "ended_short", reason: "nothing_affordable", left: progress.left });
  }
  // The unplaced held their places until now, so that the room follows the table's odds.
  for (const type of unplaced) tally.remove(type);
  const caps = rules.caps.map((cap) => tally.status(cap));
  events.push({ kind: "filled", count: enemies.length, caps });
  return { room: { enemies: enemies as EnemyOf<Table>[], spawner: spawnerState(rng) }, events };
}
