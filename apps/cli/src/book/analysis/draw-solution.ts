import { formatChance } from "@oddsmith/chance";
import type { Book } from "@oddsmith/gamebook-agent";
import type { SheetRange, Solution, StrategyPage } from "@oddsmith/gamebook-agent/solver";
import { own } from "@oddsmith/validation";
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
    ...wrap(describeMethod(solution)).map(dim),
    "",
    ...drawGoal(solution),
    ...drawChoices(solution),
    ...drawStrategy(solution.strategy),
    ...drawEndings(solution, book),
  ];
}

function describeMethod({ method, states, errorBound }: Solution): string {
  if (method === "exact") return `Exact, over ${counted(states, "state")}.`;
  const bound = `±${(errorBound * 100).toPrecision(2)} points, 19 times in 20`;
  return `Too large to solve exactly, so sampled: ${bound}. Best chances are only lower bounds.`;
}

/** A sample that saw no case, or only cases, proves neither 0% nor 100%. */
function percent(chance: number, { method }: Solution): string {
  if (method === "exact") return formatChance(chance);
  return formatChance(Math.min(Math.max(chance, 1e-6), 1 - 1e-6));
}

function meter(chance: number, solution: Solution): Line[] {
  return [percent(chance, solution), bar(chance, BAR_WIDTH)];
}

function drawGoal(solution: Solution): Line[] {
  const { goal, optimal, randomPlay } = solution;
  if (optimal === null) {
    return [...wrap("No ending is marked as a win. Give --goal PAGE for a strategy."), ""];
  }
  const best = solution.method === "exact" ? "Best play" : "Best play found";
  const rows = [
    [best, ...meter(optimal, solution)],
    ["Random play", ...meter(randomPlay.chance ?? 0, solution)],
  ];
  const heading = wrap(`Chance of ending on ${goal.join(" or ")}`).map(bold);
  return [...heading, ...indent(table(rows, "lr")), ""];
}

function drawChoices(solution: Solution): Line[] {
  if (solution.choices.length < 2) return [];
  const rows = solution.choices.map(({ number, label, chance }) => [
    `${number}. ${shortened(label, LABEL_WIDTH)}`,
    ...(chance === null ? [dim("refused")] : meter(chance, solution)),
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
  const { optimalByEnding, randomPlay, goal } = solution;
  const isListed = (page: string): boolean =>
    page !== book.defeat || Object.hasOwn(randomPlay.endings, page);
  const rows = book.endings.filter(isListed).map((page) => {
    const role = page === book.defeat && page !== "defeat" ? " (defeat)" : "";
    const name = shortened(page, ID_WIDTH) + role;
    return [
      goal.includes(page) ? [name, green(" (goal)")] : name,
      ...meter(own(randomPlay.endings, page) ?? 0, solution),
      ...(optimalByEnding ? meter(own(optimalByEnding, page) ?? 0, solution).slice(0, 1) : []),
    ];
  });
  if (randomPlay.unfinished > 0) {
    rows.push([dim("never finishes"), ...meter(randomPlay.unfinished, solution)]);
  }
  if (optimalByEnding) rows.unshift(["", "random", "", "if aimed for"].map(dim));
  const heading = optimalByEnding ? "Endings" : "Endings in random play";
  return [bold(heading), ...indent(table(rows, "lrlr"))];
}
