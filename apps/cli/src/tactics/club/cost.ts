import { editCost, type FeatureChange, type Tactic } from "@oddsmith/tactics-familiarity";
import { UsageError } from "../../failure.js";
import { indent, table } from "../../terminal/layout.js";
import { report } from "../../terminal/output.js";
import { bold, dim, type Line } from "../../terminal/text.js";
import { readClubFile } from "../club-file.js";
import { drawAxes, heading, points } from "../draw.js";
import { chooseTactic } from "../tactic-file.js";
import { type Words, wordsIn } from "../words.js";
import { labelOf, nameFeature, type TacticOptions } from "./summary.js";

export interface CostOptions extends TacticOptions {
  readonly to?: string;
  readonly formation?: string;
  readonly set?: Readonly<Record<string, string | number>>;
}

function describeChange(change: FeatureChange, words: Words): Line[] {
  const [name, from] = nameFeature(change, change.from, words);
  const [, to] = nameFeature(change, change.to, words);
  return [points(-change.cost, words), name, from && words.say("change", { from, to })];
}

/** A field is read in any letter case, so `Tempo` replaces `tempo`. */
function withEdits(
  strategy: Tactic["strategy"],
  edits: CostOptions["set"] = {},
): Tactic["strategy"] {
  const edited = Object.keys(edits).map((field) => field.toLowerCase());
  const kept = Object.entries(strategy ?? {}).filter(
    ([key]) => !edited.includes(key.toLowerCase()),
  );
  return { ...Object.fromEntries(kept), ...edits };
}

/** Runs `tactics club cost`. */
export function showCost(file: string | undefined, options: CostOptions): void {
  if (options.to === undefined && options.formation === undefined && !options.set) {
    throw new UsageError(
      "Name the edit with --set, --formation or --to, such as --set tempo=slow.",
    );
  }
  const club = readClubFile(file);
  const from = chooseTactic(club, options.tactic);
  const base = options.to === undefined ? from : chooseTactic(club, options.to);
  const to: Tactic = {
    formation: options.formation ?? base.formation,
    strategy: withEdits(base.strategy, options.set),
  };
  const result = editCost(club, from, to);
  const label = labelOf(club, from);

  const words = wordsIn(options.lang);
  const rows = result.changes.map((change) => describeChange(change, words));
  report(options, { clubId: club.clubId, ...result }, () => [
    heading(club.clubId, words.say("afterEdit", { label })),
    ...indent(drawAxes(words, result.after, result.before)),
    "",
    bold(words.say("byFeature")),
    ...indent(rows.length > 0 ? table(rows, "rll") : [dim(words.say("noChange"))]),
  ]);
}
