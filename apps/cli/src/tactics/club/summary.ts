import {
  type ClubExperience,
  type Familiarity,
  familiarityOf,
} from "@oddsmith/tactics-familiarity";
import { bar, table } from "../../terminal/layout.js";
import { dim, type Line } from "../../terminal/text.js";
import { percent, points } from "./draw.js";
import { labelOf } from "./tactic-choice.js";

export interface SlotSummary {
  /** From 1. */
  readonly slot: number;
  readonly label: string;
  readonly active: boolean;
  readonly familiarity: Familiarity;
  /** With the same tactic, before the command ran. */
  readonly before?: Familiarity;
}

/** How well the club knows each of its slots, and how well it did as `earlier`. */
export function summarizeSlots(
  club: ClubExperience,
  earlier?: ClubExperience,
): Promise<SlotSummary[]> {
  const filled = club.slots.flatMap((tactic, index) => (tactic ? { tactic, index } : []));
  return Promise.all(
    filled.map(async ({ tactic, index }) => ({
      slot: index + 1,
      label: await labelOf(club, tactic),
      active: index === club.activeSlot,
      familiarity: familiarityOf(club, tactic),
      before: earlier && familiarityOf(earlier, tactic),
    })),
  );
}

export function drawSlots(slots: readonly SlotSummary[]): Line[] {
  if (slots.length === 0) return [dim('No slot holds a tactic. Add one with "tactics club slot".')];
  const rows = slots.map(({ slot, label, active, familiarity: { overall }, before }) => [
    `Slot ${slot}`,
    label,
    bar(overall, 16),
    percent(overall),
    ...(before ? [points(overall - before.overall)] : []),
    ...(active ? [dim("active")] : []),
  ]);
  return table(rows, slots[0]?.before ? "lllrr" : "lllr");
}
