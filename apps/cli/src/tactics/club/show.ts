import {
  explainFamiliarity,
  type FeatureShare,
  type MatchModifiers,
  MODIFIER_RANGES,
  matchModifiers,
} from "@oddsmith/tactics-familiarity";
import { indent, table } from "../../terminal/layout.js";
import { report } from "../../terminal/output.js";
import { bold, dim, type Line } from "../../terminal/text.js";
import { readClubFile } from "../club-file.js";
import { drawAxes, heading } from "../draw.js";
import { chooseTactic } from "../tactic-file.js";
import { type Words, wordsIn } from "../words.js";
import { drawSlots, labelOf, nameFeature, summarizeSlots, type TacticOptions } from "./summary.js";

export interface ShowOptions extends TacticOptions {
  readonly all?: boolean;
}

const SHOWN_FEATURES = 8;
const COLUMNS = ["feature", "matches", "known", "points", "toGain"] as const;
const MODIFIERS = ["execution", "passing", "dangerousTurnovers"] as const;

function drawFeatures(features: readonly FeatureShare[], all: boolean, words: Words): Line[] {
  const { say, decimal, percent } = words;
  const shown = all
    ? features
    : features.toSorted((a, b) => b.missing - a.missing).slice(0, SHOWN_FEATURES);
  const rows = shown.map((feature) => [
    nameFeature(feature, [feature.value], words).join(" "),
    decimal(feature.exposure, 1),
    percent(feature.familiarity),
    decimal(feature.contribution * 100, 1),
    decimal(feature.missing * 100, 1),
  ]);
  return [
    all
      ? bold(say("everyFeature"))
      : heading(say("mostToGain"), say("listAll", { count: features.length })),
    ...indent(table([COLUMNS.map((column) => dim(say(column))), ...rows], "lrrrr")),
  ];
}

function drawModifiers(modifiers: MatchModifiers, { say, decimal }: Words): Line[] {
  const rows = MODIFIERS.map((name) => [
    say(name),
    `x${decimal(modifiers[name], 3)}`,
    dim(say(MODIFIER_RANGES[name].better)),
  ]);
  return [bold(say("inMatch")), ...indent(table(rows))];
}

/** Runs `tactics club show`. */
export function showClub(file: string | undefined, options: ShowOptions): void {
  const club = readClubFile(file);
  const { clubId } = club;
  const slots = summarizeSlots(club);
  const words = wordsIn(options.lang);
  const overview = [bold(clubId), ...drawSlots(slots, words)];
  if (slots.length === 0 && options.tactic === undefined) {
    report(options, { clubId, slots }, () => overview);
    return;
  }
  const tactic = chooseTactic(club, options.tactic);
  const label = labelOf(club, tactic);
  const { features, ...familiarity } = explainFamiliarity(club, tactic);
  const modifiers = matchModifiers(familiarity.overall, club);
  report(options, { clubId, slots, label, familiarity, features, modifiers }, () => [
    ...overview,
    "",
    bold(words.say("familiarityWith", { label })),
    ...indent(drawAxes(words, familiarity)),
    "",
    ...drawFeatures(features, Boolean(options.all), words),
    "",
    ...drawModifiers(modifiers, words),
  ]);
}
