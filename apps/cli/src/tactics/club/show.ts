import {
  explainFamiliarity,
  type FeatureShare,
  type MatchModifiers,
  MODIFIER_RANGES,
  matchModifiers,
} from "@oddsmith/tactics-familiarity";
import type { JsonOption } from "../../options.js";
import { indent, table } from "../../terminal/layout.js";
import { report } from "../../terminal/output.js";
import { bold, dim, type Line } from "../../terminal/text.js";
import { readClubFile } from "../club-file.js";
import { drawAxes, percent } from "./draw.js";
import { drawSlots, summarizeSlots } from "./summary.js";
import { chooseTactic, labelOf, type TacticOption } from "./tactic-choice.js";

export interface ShowOptions extends JsonOption, TacticOption {
  readonly all?: boolean;
}

const SHOWN_FEATURES = 8;

function drawFeatures(features: readonly FeatureShare[], all: boolean): Line[] {
  const shown = all
    ? features
    : features.toSorted((a, b) => b.missing - a.missing).slice(0, SHOWN_FEATURES);
  const rows = shown.map(({ name, value, exposure, familiarity, contribution, missing }) => [
    name === "shape" ? "exact shape" : `${name} ${value}`,
    exposure.toFixed(1),
    percent(familiarity),
    (contribution * 100).toFixed(1),
    (missing * 100).toFixed(1),
  ]);
  const header = ["feature", "matches", "known", "points", "to gain"].map(dim);
  return [
    all
      ? bold("Every feature")
      : [bold("Most to gain"), dim(`  --all lists all ${features.length}`)],
    ...indent(table([header, ...rows], "lrrrr")),
  ];
}

function drawModifiers(modifiers: MatchModifiers): Line[] {
  const row = (label: string, name: keyof MatchModifiers): Line[] => [
    label,
    `x${modifiers[name].toFixed(3)}`,
    dim(`${MODIFIER_RANGES[name].better} is better`),
  ];
  const rows = [
    row("execution", "execution"),
    row("passing", "passing"),
    row("dangerous turnovers", "dangerousTurnovers"),
  ];
  return [bold("In a match"), ...indent(table(rows))];
}

/** Runs `tactics club show`. */
export async function showClub(file: string | undefined, options: ShowOptions): Promise<void> {
  const club = await readClubFile(file);
  const { clubId } = club;
  const slots = await summarizeSlots(club);
  const overview = [bold(clubId), ...indent(drawSlots(slots))];
  if (slots.length === 0 && options.tactic === undefined) {
    report(options, { clubId, slots }, () => overview);
    return;
  }
  const tactic = await chooseTactic(club, options.tactic);
  const label = await labelOf(club, tactic);
  const { features, ...familiarity } = explainFamiliarity(club, tactic);
  const modifiers = matchModifiers(familiarity.overall, club);
  report(options, { clubId, slots, label, familiarity, features, modifiers }, () => [
    ...overview,
    "",
    bold(`Familiarity with ${label}`),
    ...indent(drawAxes(familiarity)),
    "",
    ...drawFeatures(features, Boolean(options.all)),
    "",
    ...drawModifiers(modifiers),
  ]);
}
