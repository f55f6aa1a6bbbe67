// What the steps on a room that is already filled have in common.
import type { Chance } from "@oddsmith/chance";
import { sceneOf } from "../load/load.js";
import { replacementsOf, typeOf } from "../rule/candidates.js";
import { blockingCap, withAdded } from "../rule/caps.js";
import { keepOnly } from "../rule/outcomes.js";
import type { Counters, Rules, TypeRule } from "../rule/rules.js";
import type { Scene } from "../rule/scene.js";
import { sceneIn, withPresent, withRunCounted } from "../run/carry.js";
import { checkedRun, type Run } from "../run/run.js";
import type { SpawnTable } from "../table/types.js";
import { type Adapter, type Member, membersOf } from "./entities.js";
import type { Room, RoomContext } from "./types.js";

export interface Visit {
  readonly scene: Scene;
  readonly rules: Rules;
  readonly adapter: Adapter;
  readonly members: readonly Member[];
  readonly run: Run | undefined;
}

/** Reads a room, as the latest one of its run. */
export function visit(
  room: Room,
  table: SpawnTable,
  options: RoomContext & { readonly entities?: object },
  needsRun: (rules: Rules) => boolean = (rules) => rules.needsRun,
): Visit {
  const first = sceneOf(table);
  const { rules } = first;
  const adapter = (options.entities ?? {}) as Adapter;
  const members = membersOf(room, adapter);
  const run = checkedRun(options.run, needsRun(rules));
  const scene = sceneIn(first, run, "latest", options.vars);
  return { scene, rules, adapter, members, run: run && withPresent(run, members) };
}

/** Counts the room's living under each cap, and the run's spawns under each of its own. */
export function countersOf({ rules, members, run }: Visit): Counters {
  let counters = rules.zeros;
  for (const { type, alive } of members) {
    const rule = rules.types.get(type);
    if (rule && alive) counters = withAdded(counters, rule);
  }
  return withRunCounted(counters, rules, run);
}

/** Picks the one enemy that comes instead of a blocked one. Here its list is final. */
export function pickReplacement(
  scene: Scene,
  blocked: TypeRule,
  counters: Counters,
  chance: Chance,
): TypeRule | undefined {
  const { offers } = scene.menu(replacementsOf(scene.rules, blocked)).whole;
  const open = keepOnly(offers, (offer) => !blockingCap(counters, typeOf(offer)));
  return open.values.length > 0 ? typeOf(chance.pick(open)) : undefined;
}
