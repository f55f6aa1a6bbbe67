import { editCost, type FeatureChange, type Tactic } from "@oddsmith/tactics-familiarity";
import { UsageError } from "../../failure.js";
import type { JsonOption } from "../../options.js";
import { indent, table } from "../../terminal/layout.js";
import { report } from "../../terminal/output.js";
import { bold, dim, type Line } from "../../terminal/text.js";
import { readClubFile } from "../club-file.js";
import { drawAxes, points } from "./draw.js";
import { chooseTactic, labelOf, type TacticOption } from "./tactic-choice.js";

export interface CostOptions extends JsonOption, TacticOption {
  readonly to?: string;
  readonly formation?: string;
  readonly set?: Readonly<Record<string, string | number>>;
}

function describeChange({ axis, name, from, to }: FeatureChange): Line[] {
  if (axis === "formation" && name === "shape") return ["exact shape", ""];
  const values = (list: readonly string[]): string => list.join(" ") || "nobody";
  return [name, [values(from), dim(" to "), values(to)]];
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
export async function showCost(file: string | undefined, options: CostOptions): Promise<void> {
  if (options.to === undefined && options.formation === undefined && !options.set) {
    throw new UsageError(
      "Name the edit with --set, --formation or --to, such as --set tempo=slow.",
    );
  }
  const club = await readClubFile(file);
  const from = await chooseTactic(club, options.tactic);
  const base = options.to === undefined ? from : await chooseTactic(club, options.to);
  const to: Tactic = {
    formation: options.formation ?? base.formation,
    strategy: withEdits(base.strategy, options.set),
  };
  const result = editCost(club, from, to);
  const label = await labelOf(club, from);

  const rows = result.changes.map((change) => [points(-change.cost), ...describeChange(change)]);
  report(options, { clubId: club.clubId, ...result }, () => [
    [bold(club.clubId), dim(`  familiarity after this edit to ${label}; nothing is saved`)],
    ...indent(drawAxes(result.after, result.before)),
    "",
    bold("Overall points, by feature"),
    ...indent(rows.length > 0 ? table(rows, "rll") : [dim("No feature changes.")]),
  ]);
}
