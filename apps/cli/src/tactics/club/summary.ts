import { formationLabel, loadTactic } from "@oddsmith/tactics-diagnosis";
import {
  type ClubExperience,
  type Familiarity,
  type Feature,
  familiarityOf,
  type Tactic,
  vocabularyOf,
} from "@oddsmith/tactics-familiarity";
import { bar, indent, table } from "../../terminal/layout.js";
import { dim, type Line } from "../../terminal/text.js";
import { points } from "../draw.js";
import type { ReportOptions } from "../options.js";
import type { Words } from "../words.js";

/** The options of a command about one tactic, which is the active one unless `--tactic` names it. */
export interface TacticOptions extends ReportOptions {
  readonly tactic?: string;
}

export interface SlotSummary {
  /** From 1. */
  readonly slot: number;
  readonly label: string;
  readonly active: boolean;
  readonly familiarity: Familiarity;
  /** With the same tactic, before the command ran. */
  readonly before?: Familiarity;
}

/** What to call a tactic in a line of output. */
export function labelOf(club: ClubExperience, tactic: Tactic): string {
  const { name, formation } = loadTactic(tactic, vocabularyOf(club));
  const shape = formationLabel(formation);
  return name ? `${name} (${shape})` : shape;
}

/** What to call a part of a tactic, and some of its values. An exact shape is too long to show. */
export function nameFeature(
  { axis, name }: Pick<Feature, "axis" | "name">,
  values: readonly string[],
  words: Words,
): [name: string, values: string] {
  if (axis === "strategy")
    return [words.field(name), values.map((value) => words.value(name, value)).join(" ")];
  if (name === "shape") return [words.say("shape"), ""];
  return [
    words.say(name === "cell" ? "cell" : "sectors"),
    values.join(" ") || words.say("emptyCell"),
  ];
}

/** How well the club knows each of its slots, and how well it did as `earlier`. */
export function summarizeSlots(club: ClubExperience, earlier?: ClubExperience): SlotSummary[] {
  const filled = club.slots.flatMap((tactic, index) => (tactic ? { tactic, index } : []));
  return filled.map(({ tactic, index }) => ({
    slot: index + 1,
    label: labelOf(club, tactic),
    active: index === club.activeSlot,
    familiarity: familiarityOf(club, tactic),
    before: earlier && familiarityOf(earlier, tactic),
  }));
}

export function drawSlots(slots: readonly SlotSummary[], words: Words): Line[] {
  if (slots.length === 0) return indent([dim(words.say("noSlots"))]);
  const rows = slots.map(({ slot, label, active, familiarity: { overall }, before }) => [
    words.say("slot", { slot }),
    label,
    bar(overall, 16),
    words.percent(overall),
    ...(before ? [points(overall - before.overall, words)] : []),
    ...(active ? [dim(words.say("active"))] : []),
  ]);
  return indent(table(rows, slots[0]?.before ? "lllrr" : "lllr"));
}
