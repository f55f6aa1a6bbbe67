import { ATTRIBUTES, type Attribute } from "@oddsmith/tactic";
import type { TeamSlot } from "../engine/team.js";
import { groupOf, POSITION_GROUPS } from "./groups.js";
import type { League } from "./league.js";
import { mean } from "./mean.js";
import { OFFSETS } from "./offsets.js";

export const USUAL_MARGIN = 0.06;

/** An attribute this far under the level, such as a center back's finishing, is not the job. */
const OFF_THE_JOB = -0.1;

/** What is usual for an attribute in a slot. */
export type Reference = (slot: TeamSlot, attribute: Attribute) => number;

/**
 * The league's figure where there is one, and otherwise the line-up's own level plus the position
 * group's usual offset. So a modest side is not all weaknesses, nor every center back slow.
 */
export function referenceFor(slots: readonly TeamSlot[], league: League | undefined): Reference {
  let level: number | undefined;
  let workLevel: number | undefined;
  return (slot, attribute) => {
    const usual = league?.[groupOf(slot)]?.[attribute];
    if (usual != null) return usual;
    // Work rate does not rise with ability, so it has a level of its own.
    if (attribute === "work_rate") {
      workLevel ??= levelOf(slots, ["work_rate"]);
      return workLevel + offsetsOf(slot)(attribute);
    }
    level ??= levelOf(slots, ABILITIES);
    return level + offsetsOf(slot)(attribute);
  };
}

const ABILITIES = ATTRIBUTES.filter((attribute) => attribute !== "work_rate");

function offsetsOf(slot: TeamSlot): (attribute: Attribute) => number {
  const column = POSITION_GROUPS.indexOf(groupOf(slot));
  return (attribute) => (OFFSETS[attribute][column] ?? 0) / 100;
}

function levelOf(slots: readonly TeamSlot[], attributes: readonly Attribute[]): number {
  const onTheJob: number[] = [];
  const others: number[] = [];
  for (const slot of slots) {
    const offsetOf = offsetsOf(slot);
    for (const attribute of attributes) {
      const value = slot.player?.attributes?.[attribute];
      if (value == null) continue;
      const offset = offsetOf(attribute);
      (offset > OFF_THE_JOB ? onTheJob : others).push(value - offset);
    }
  }
  return mean(onTheJob.length > 0 ? onTheJob : others);
}
