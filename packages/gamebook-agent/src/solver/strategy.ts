import type { Move } from "../book/book.js";
import { isAllowed, offersAt } from "../rules/offers.js";
import type { Sheet } from "../rules/sheet.js";
import { chainOf, visitsOf } from "./exact.js";
import type { Plan } from "./markov/decisions.js";
import type { Settings } from "./options.js";
import type { Space } from "./space/explore.js";

/** The values that one thing on the sheet has whenever a choice is the best. */
export interface SheetRange {
  readonly kind: "occupation" | "resource" | "rating" | "counter" | "flag" | "item";
  /** Such as `Nurse`, `luck`, `Stealth` or a flag's name. */
  readonly name: string;
  /** An occupation, flag or item is 1 if the character has it, and 0 if not. */
  readonly min: number;
  readonly max: number;
}

/** A choice that the best strategy takes. */
export interface StrategyChoice {
  /** As its author wrote it. */
  readonly label: string;
  /** The share of the decisions on its page that go to it. */
  readonly share: number;
  /** What sets those decisions apart from the page's others. It describes, and may not decide. */
  readonly when: readonly SheetRange[];
}

/** What the best strategy does on one page where it has more than one choice. */
export interface StrategyPage {
  readonly page: string;
  readonly choices: readonly StrategyChoice[];
}

type Fact = readonly [kind: SheetRange["kind"], name: string, value: number];

function factsOf(sheet: Sheet): Fact[] {
  const held = (kind: Fact[0], names: readonly string[]) =>
    names.map((name): Fact => [kind, name, 1]);
  const valued = (kind: Fact[0], values: Readonly<Record<string, number>>) =>
    Object.entries(values).map(([name, value]): Fact => [kind, name, value]);
  return [
    ...held("occupation", sheet.occupation === null ? [] : [sheet.occupation]),
    ...held("flag", sheet.flags),
    ...held("item", [...new Set([...sheet.equipment, ...sheet.weapons])]),
    ...valued("resource", { damage: sheet.damage, luck: sheet.luck }),
    ...valued("resource", { magic_points: sheet.magicPoints }),
    ...valued("counter", sheet.counters),
    ...valued("rating", { ...sheet.characteristics, ...sheet.skills }),
  ];
}

/** The range of each fact over some sheets. A fact that a sheet lacks is 0 there. */
function rangesOf(sheets: readonly Sheet[]): Map<string, SheetRange> {
  const seen = new Map<string, SheetRange & { count: number }>();
  for (const [kind, name, value] of sheets.flatMap(factsOf)) {
    const key = `${kind}:${name}`;
    const { min = value, max = value, count = 0 } = seen.get(key) ?? {};
    const range = { kind, name, min: Math.min(min, value), max: Math.max(max, value) };
    seen.set(key, { ...range, count: count + 1 });
  }
  const ranges = [...seen].map(([key, { count, ...range }]) => {
    return [key, count < sheets.length ? { ...range, min: 0 } : range] as const;
  });
  return new Map(ranges);
}

interface Use {
  visits: number;
  readonly sheets: Sheet[];
}

function describeUses(uses: ReadonlyMap<Move, Use>): StrategyChoice[] {
  const all = [...uses.values()];
  const total = all.reduce((sum, { visits }) => sum + visits, 0);
  const overall = uses.size > 1 ? [...rangesOf(all.flatMap(({ sheets }) => sheets))] : [];
  const choices = [...uses].map(([{ label }, { visits, sheets }]) => {
    const own = uses.size > 1 ? rangesOf(sheets) : undefined;
    const when = overall.flatMap(([key, wide]) => {
      const range = own?.get(key) ?? { ...wide, min: 0, max: 0 };
      return range.min === wide.min && range.max === wide.max ? [] : range;
    });
    return { label, share: visits / total, when };
  });
  return choices.sort((a, b) => b.share - a.share);
}

/** Sums up a plan page by page, in the order that play can first reach them. */
export function strategyOf(space: Space, { actions }: Plan, settings: Settings): StrategyPage[] {
  const chain = chainOf(space, (state, action) => Number(action === actions[state]));
  const pages = new Map<string, Map<Move, Use>>();
  visitsOf(space, chain, settings).forEach((visits, state) => {
    if (visits === 0) return;
    const position = space.states.positionOf(state);
    const offers = offersAt(position, space.book).filter(isAllowed);
    const offer = offers[(actions[state] ?? 0) - (space.firstAction[state] ?? 0)];
    if (!offer || offers.length < 2) return;
    const uses = pages.get(position.page) ?? new Map<Move, Use>();
    const use = uses.get(offer.move) ?? { visits: 0, sheets: [] };
    use.visits += visits;
    use.sheets.push(position.sheet);
    pages.set(position.page, uses.set(offer.move, use));
  });
  return [...pages].map(([page, uses]) => ({ page, choices: describeUses(uses) }));
}
