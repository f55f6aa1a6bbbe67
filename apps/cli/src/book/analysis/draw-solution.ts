import { formatBounds, formatChance } from "@oddsmith/chance";
import type { Book } from "@oddsmith/gamebook-agent";
import type { Bounds, SheetRange, Solution, StrategyPage } from "@oddsmith/gamebook-agent/solver";
import { own } from "@oddsmith/validation";
import { describeAccuracy, percent } from "../../prediction.js";
import { bar, indent, pageWidth, table, wrap } from "../../terminal/layout.js";
import { bold, dim, green, type Line } from "../../terminal/text.js";
import { counted, shortened } from "../../terminal/wording.js";

const BAR_WIDTH = 20;
const LABEL_WIDTH = 42;
const ID_WIDTH = 20;
const LISTED_PAGES = 60;
const LISTED_RANGES = 3;

export function drawSolution(solution: Solution, book: Book, name: string): Line[] {
  return [
    bold(`Odds of ${name}`),
    ...wrap(describeAccuracy(solution, "games")).map(dim),
    "",
    ...drawGoal(solution),
    ...drawChoices(solution),
    ...drawStrategy(solution.strategy),
    ...drawEndings(solution, book),
  ];
}

function meter(chance: number, solution: Solution): Line[] {
  return [percent(chance, solution), bar(chance, BAR_WIDTH)];
}

/** A best chance, which is a range unless it is exact. The bar is what is certain. */
function boundsMeter(bounds: Bounds): Line[] {
  return [formatBounds(bounds), bar(bounds.min, BAR_WIDTH)];
}

function drawGoal(solution: Solution): Line[] {
  const { goal, optimalBounds, randomPlay } = solution;
  if (!optimalBounds) {
    return [...wrap("No ending is marked as a win. Give --goal PAGE for a strategy."), ""];
  }
  const rows = [
    ["Best play", ...boundsMeter(optimalBounds)],
    ["Random play", ...meter(randomPlay.chance ?? 0, solution)],
  ];
  const heading = wrap(`Chance of ending on ${goal.join(" or ")}`).map(bold);
  return [...heading, ...indent(table(rows, "lr")), ""];
}

function drawChoices(solution: Solution): Line[] {
  if (solution.choices.length < 2) return [];
  const rows = solution.choices.map(({ number, label, bounds }) => [
    `${number}. ${shortened(label, LABEL_WIDTH)}`,
    ...(bounds ? boundsMeter(bounds) : [dim("refused")]),
  ]);
  return [bold("Best chance after each first choice"), ...indent(table(rows, "lr")), ""];
}

function describeRange({ kind, name, min, max }: SheetRange): string {
  if (kind === "occupation") return min > 0 ? `as ${name}` : `not as ${name}`;
  if (kind === "flag" || kind === "item") return `${min > 0 ? "with" : "without"} ${name}`;
  const noun = kind === "resource" ? name.replace("_", " ") : name;
  return `${noun} ${min === max ? min : `${min} to ${max}`}`;
}

function drawStrategy(strategy: readonly StrategyPage[]): Line[] {
  if (strategy.length === 0) return [];
  const width = pageWidth() - ID_WIDTH - 12;
  const rows = strategy.slice(0, LISTED_PAGES).flatMap(({ page, choices }) =>
    choices.flatMap(({ label, share, when }, index): Line[][] => {
      const ranges = when.slice(0, LISTED_RANGES).map(describeRange);
      if (when.length > LISTED_RANGES) ranges.push("…");
      const often = choices.length > 1 ? formatChance(share, 0) : "";
      const notes = ranges.length > 0 ? wrap(ranges.join(", "), width) : [];
      return [
        [index === 0 ? shortened(page, ID_WIDTH) : "", often, shortened(label, width)],
        ...notes.map((note) => ["", "", dim(note)]),
      ];
    }),
  );
  const more = strategy.length - LISTED_PAGES;
  return [
    [bold("Best strategy"), dim(", with how often and when, where the sheet decides")],
    ...indent(table(rows, "lr")),
    ...(more > 0 ? indent([dim(`…and ${counted(more, "more page")}, in --json.`)]) : []),
    "",
  ];
}

function drawEndings(solution: Solution, book: Book): Line[] {
  const { optimalBoundsByEnding: aimed, randomPlay, goal } = solution;
  const isListed = (page: string): boolean =>
    page !== book.defeat || Object.hasOwn(randomPlay.endings, page);
  const rows = book.endings.filter(isListed).map((page) => {
    const role = page === book.defeat && page !== "defeat" ? " (defeat)" : "";
    const name = shortened(page, ID_WIDTH) + role;
    return [
      goal.includes(page) ? [name, green(" (goal)")] : name,
      ...meter(own(randomPlay.endings, page) ?? 0, solution),
      ...(aimed ? [formatBounds(own(aimed, page) as Bounds)] : []),
    ];
  });
  if (randomPlay.unfinished > 0) {
    rows.push([dim("never finishes"), ...meter(randomPlay.unfinished, solution)]);
  }
  if (aimed) rows.unshift(["", "random", "", "if aimed for"].map(dim));
  const heading = aimed ? "Endings" : "Endings in random play";
  return [bold(heading), ...indent(table(rows, "lrlr"))];
}
