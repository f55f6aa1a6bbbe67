import type { Move } from "../book/book.js";
import { isAllowed, offersAt } from "../rules/offers.js";
import type { Sheet } from "../rules/sheet.js";
import { chainOf, visitsOf } from "./exact.js";
import type { Plan } from "./markov/decisions.js";
import type { Settings } from "./options.js";
import { type SheetRange, tellingRanges } from "./sheet-ranges.js";
import type { Space } from "./space/explore.js";

/** A choice that the best strategy takes. */
export interface StrategyChoice {
  /** As its author wrote it. */
  readonly label: string;
  /** The share of the decisions on its page that go to it. */
  readonly share: number;
  /** What sets those decisions apart, the most telling first. It describes, and may not decide. */
  readonly when: readonly SheetRange[];
}

/** What the best strategy does on one page where it has more than one choice. */
export interface StrategyPage {
  readonly page: string;
  readonly choices: readonly StrategyChoice[];
}

interface Use {
  readonly label: string;
  readonly sheets: Sheet[];
  visits: number;
}

/** Sums up a plan page by page, in the order that it can first reach them. */
export function strategyOf(space: Space, plan: Plan, settings: Settings): StrategyPage[] {
  const chain = chainOf(space, (state, action) => Number(action === plan.actions[state]));
  const visits = visitsOf(space, chain, settings);
  const pages = new Set<string>();
  visits.forEach((count, state) => {
    if (count > 0) pages.add(space.states.pageOf(state));
  });
  return [...pages].flatMap((page) => {
    settings.tick("solving", visits.length, visits.length);
    const uses = usesOn(page, space, plan, visits);
    return uses.length > 0 ? { page, choices: describeUses(uses) } : [];
  });
}

/** The moves that a plan makes on a page, where it could have made another. */
function usesOn(page: string, space: Space, { actions }: Plan, visits: Float64Array): Use[] {
  const uses = new Map<Move, Use>();
  for (const state of space.states.statesOn(page)) {
    if (visits[state] === 0) continue;
    const position = space.states.positionOf(state);
    const offers = offersAt(position, space.book).filter(isAllowed);
    const move = offers[(actions[state] ?? 0) - (space.firstAction[state] ?? 0)]?.move;
    if (!move || offers.length < 2) continue;
    const use = uses.get(move) ?? { label: move.label, sheets: [], visits: 0 };
    use.visits += visits[state] ?? 0;
    use.sheets.push(position.sheet);
    uses.set(move, use);
  }
  return [...uses.values()];
}

function describeUses(uses: readonly Use[]): StrategyChoice[] {
  const total = uses.reduce((sum, { visits }) => sum + visits, 0);
  const choices = uses.map((use) => {
    const others = uses.flatMap((other) => (other === use ? [] : other.sheets));
    return { label: use.label, share: use.visits / total, when: tellingRanges(use.sheets, others) };
  });
  return choices.sort((a, b) => b.share - a.share);
}
