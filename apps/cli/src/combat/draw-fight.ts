import { formatBounds, formatChance, formatMean } from "@oddsmith/chance";
import type { Action, Encounter } from "@oddsmith/combat-ai/encounter";
import type { BestOdds, FightOdds, FightPoint, Opening } from "@oddsmith/combat-ai/fight";
import { own } from "@oddsmith/validation";
import { describeAccuracy, percent } from "../prediction.js";
import { bar, indent, pageWidth, table, wrap } from "../terminal/layout.js";
import { bold, dim, type Line } from "../terminal/text.js";

const COLORS = { won: "green", lost: "red", fled: "yellow", unfinished: "yellow" } as const;

/** The chart of rounds leaves out this much at each end, and has at most this many rows. */
const TAIL = 0.005;
const ROWS = 12;

const CHOICES_SHOWN = 8;

export function formatWon(odds: FightOdds): string {
  return percent(odds.outcomes.won, odds, odds.intervals.outcomes?.won);
}

/** The last of some values that were tried, for a line of progress. */
export function describeLatest(points: readonly FightPoint[], vary: string): string | undefined {
  const point = points.at(-1);
  return point && `${vary} = ${point.value} wins ${formatWon(point)}`;
}

function drawOutcomes(odds: FightOdds): Line[] {
  const names = Object.keys(COLORS) as (keyof typeof COLORS)[];
  const rows = names
    .filter((name) => name === "won" || name === "lost" || odds.outcomes[name] > 0)
    .map((name) => {
      const chance = odds.outcomes[name];
      return [
        name,
        bar(chance, 30, COLORS[name]),
        bold(percent(chance, odds, odds.intervals.outcomes?.[name])),
      ];
    });
  return table(rows, "llr");
}

/** The odds rest on the order of each player's moves, which a tool that sorts keys changes. */
function drawOrders({ players }: Encounter): Line[] {
  return players.flatMap(({ playerId, moves }) => {
    const names = Object.keys(moves ?? {});
    if (names.length < 2) return [];
    return wrap(
      `${playerId} takes the first allowed of: ${names.join(", ")}.`,
      pageWidth() - 2,
    ).map(dim);
  });
}

function drawRounds(odds: FightOdds): Line[] {
  const { mean, meanErrorBound, distribution } = odds.rounds;
  if (mean === null) return [];
  let reached = 0;
  const cumulative = distribution.map((chance) => {
    reached += chance;
    return reached;
  });
  const first = cumulative.findIndex((total) => total > TAIL);
  const last = cumulative.findIndex((total) => total >= 1 - TAIL);
  const width = Math.ceil((last - first + 1) / ROWS);
  const bins = Array.from({ length: Math.ceil((last - first + 1) / width) }, (_, row) => {
    const from = first + row * width;
    const chance = distribution.slice(from, from + width).reduce((a, b) => a + b, 0);
    return { label: width === 1 ? `${from}` : `${from}–${from + width - 1}`, chance };
  });
  const tallest = Math.max(...bins.map(({ chance }) => chance));
  const rows = bins.map(({ label, chance }) => [
    label,
    bar(chance / tallest, 24),
    percent(chance, odds),
  ]);
  const among = odds.outcomes.unfinished > 0 ? ", where it ends" : "";
  const heading = [bold("Rounds"), `: ${formatMean(mean, meanErrorBound, 1)} on average${among}`];
  return ["", heading, ...indent(table(rows, "rlr"))];
}

function drawPlayers({ players }: Encounter, odds: FightOdds): Line[] {
  const rows = players.flatMap(({ playerId, monster }) => {
    const player = own(odds.players, playerId);
    if (!player) return [];
    const { fallChance, hpLeft, hpLeftErrorBound } = player;
    const hp =
      hpLeft === null ? "" : `${formatMean(hpLeft, hpLeftErrorBound, 1)} of ${monster.hpMax}`;
    const falls = percent(fallChance, odds, odds.intervals.players?.[playerId]?.fallChance);
    return [[playerId, bar(fallChance, 16, "red"), falls, hp]];
  });
  return table([["", "", "falls", "HP left"].map(dim), ...rows], "llrr");
}

function describeAction(action: Action): string {
  const name = "name" in action ? action.name : action.kind;
  const target = "target" in action && action.target !== action.playerId && action.target;
  return target ? `${name} on ${target}` : name;
}

function drawOpening({ players, enemies }: Encounter, { hp, choices }: Opening): Line[] {
  const members = [...players.map(({ playerId: id, monster }) => ({ id, monster })), ...enemies];
  const changed = members.filter(({ id, monster }) => own(hp, id) !== monster.hp);
  const state = changed.map(({ id }) => `${id} is at ${own(hp, id)} HP`).join(" and ");
  const [taken] = choices;
  if (!taken) return [];
  const when = state ? `If ${state}` : "At the start";
  const lead = `${when}, ${taken.action.playerId} takes ${describeAction(taken.action)}.`;
  if (taken.won === null) return wrap(lead);
  const rows = choices
    .slice(0, CHOICES_SHOWN)
    .map(({ action, won }) => [describeAction(action), formatChance(won ?? 0)]);
  return [...wrap(`${lead} The chance of a win after each choice:`), ...indent(table(rows, "lr"))];
}

function drawBest(start: Encounter, odds: FightOdds, best: BestOdds, plain: FightOdds): Line[] {
  const gap = ((odds.outcomes.won - plain.outcomes.won) * 100).toFixed(1);
  const attack = `Plain attacks win ${formatWon(plain)}`;
  const verdict =
    best.optimal === null
      ? `${attack}. The odds above are of the strongest play found. The best there is wins ${formatBounds(best.optimalBounds)}.`
      : `${attack}, so skill is worth ${gap.replace(/^-(?=0\.0)/, "")} points.`;
  const order =
    start.players.length > 1
      ? " The players act in the battle's order, and may wait."
      : " The player may wait.";
  return ["", ...wrap(verdict + order), ...(best.opening ? drawOpening(start, best.opening) : [])];
}

/** Says how odds were found. */
export function drawAccuracy(odds: FightOdds): Line[] {
  return wrap(describeAccuracy(odds, "fights")).map(dim);
}

/** `plain` is the same fight under `attack`, to set beside the best play. */
export function drawFight(
  start: Encounter,
  odds: FightOdds,
  policy: string,
  plain?: FightOdds,
): Line[] {
  return [
    [bold("How the fight ends"), dim(`, under the ${policy} policy`)],
    ...indent(drawOutcomes(odds)),
    ...(policy === "attack" ? indent(drawOrders(start)) : []),
    ...drawRounds(odds),
    "",
    ...indent(drawPlayers(start, odds)),
    ...(odds.best && plain ? drawBest(start, odds, odds.best, plain) : []),
    "",
    ...drawAccuracy(odds),
  ];
}
