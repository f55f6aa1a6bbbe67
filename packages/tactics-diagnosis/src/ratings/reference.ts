import type { Attribute } from "@oddsmith/tactic";
import type { TeamSlot } from "../engine/team.js";
import { groupOf, POSITION_GROUPS } from "./groups.js";
import type { League } from "./league.js";
import { OFFSETS } from "./offsets.js";

export const USUAL_MARGIN = 0.06;

/** An attribute this far under the level, such as a center back's finishing, is not the job. */
const OFF_THE_JOB = -0.1;

const GROUP_OFFSETS = new Map(
  POSITION_GROUPS.map((group, column) => [
    group,
    new Map(Object.entries(OFFSETS).map(([name, row]) => [name, (row[column] ?? 0) / 100])),
  ]),
);

/** Work rate does not rise with ability, so it has a level of its own. */
interface Levels {
  readonly ability: number;
  readonly workRate: number;
}

/** What is usual for an attribute in a slot. */
export type Reference = (slot: TeamSlot, attribute: Attribute) => number;

/**
 * The league's figure where there is one, and otherwise the line-up's own level plus the position
 * group's usual offset. So a modest side is not all weaknesses, nor every center back slow.
 */
export function referenceFor(slots: readonly TeamSlot[], league: League | undefined): Reference {
  let levels: Levels | undefined;
  return (slot, attribute) => {
    const usual = league?.[groupOf(slot)]?.[attribute];
    if (usual != null) return usual;
    levels ??= levelsOf(slots);
    const level = attribute === "work_rate" ? levels.workRate : levels.ability;
    const offset = GROUP_OFFSETS.get(groupOf(slot))?.get(attribute) ?? 0;
    // In a side of stars, nobody could reach a reference past the top of the scale.
    return Math.min(Math.max(level + offset, 0), 1);
  };
}

function levelsOf(slots: readonly TeamSlot[]): Levels {
  const onTheJob = { sum: 0, count: 0 };
  const offTheJob = { sum: 0, count: 0 };
  const work = { sum: 0, count: 0 };
  for (const slot of slots) {
    const offsets = GROUP_OFFSETS.get(groupOf(slot));
    const attributes = slot.player?.attributes ?? {};
    for (const name in attributes) {
      const value = attributes[name as Attribute];
      if (value == null) continue;
      const offset = offsets?.get(name) ?? 0;
      const ability = offset > OFF_THE_JOB ? onTheJob : offTheJob;
      const tally = name === "work_rate" ? work : ability;
      tally.sum += value - offset;
      tally.count += 1;
    }
  }
  const ability = onTheJob.count > 0 ? onTheJob : offTheJob;
  return { ability: ability.sum / ability.count, workRate: work.sum / work.count };
}
