import { labelsOf } from "@oddsmith/tactics-diagnosis";
import type { LineUpExplanation, LineUpPick } from "@oddsmith/tactics-diagnosis/squad";
import { indent, pageWidth, table, wrap } from "../../terminal/layout.js";
import { bold, dim, type Line, yellow } from "../../terminal/text.js";
import type { Words } from "./words.js";

function reasonFor(
  { reason, neededElsewhere: [rival], runnerUp }: LineUpPick,
  { picks }: Words,
): string {
  if (reason === "placed" || reason === "nobody") return picks[reason];
  if (rival) return picks.neededElsewhere(rival.player.name, rival.cell);
  return runnerUp ? picks.ahead(runnerUp.player.name) : picks.best;
}

/** What speaks against a pick, if anything does. */
function doubtsAbout({ fit }: LineUpPick, { picks, locale }: Words): string[] {
  const lacks = fit?.suitability === "poor" ? fit.lacks.map(labelsOf(locale).attribute) : [];
  return [
    ...(fit?.position === "far" ? [picks.outOfPosition] : []),
    ...(lacks.length > 0 ? [picks.lacks(new Intl.ListFormat(locale.tag).format(lacks))] : []),
  ];
}

/** Each slot's player, his score there out of 100, and why he was picked. */
export function drawPicks({ picks, unavailable }: LineUpExplanation, words: Words): Line[] {
  const rows = picks.map((pick) => [
    pick.slot.cell,
    pick.slot.player?.name ?? "-",
    pick.fit?.score == null ? "" : String(Math.round(pick.fit.score * 100)),
    [dim(reasonFor(pick, words)), doubtsAbout(pick, words).map((doubt) => yellow(`; ${doubt}`))],
  ]);
  const absent = unavailable.map(({ name }) => name).join(", ");
  const footer = absent ? wrap(words.picks.unavailable(absent), pageWidth() - 2) : [];
  const [title, question] = words.picks.heading;
  return [[bold(title), dim(`  ${question}`)], ...indent([...table(rows, "llrl"), ...footer]), ""];
}
