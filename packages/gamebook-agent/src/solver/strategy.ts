import { type Plan, plannedRank, plannedVisits, ROOT } from "@oddsmith/analysis";
import type { Move } from "../book/book.js";
import type { Sheet } from "../rules/sheet.js";
import { type SheetRange, tellingRanges } from "./sheet-ranges.js";
import type { Space } from "./space/space.js";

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
export function strategyOf(space: Space, plan: Plan): StrategyPage[] {
  const usesByPage = new Map<string, Map<Move, Use>>();
  plannedVisits(space, plan).forEach((visits, node) => {
    if (visits === 0 || node === ROOT) return;
    const position = space.stateAt(node);
    const uses = usesByPage.get(position.page) ?? new Map<Move, Use>();
    usesByPage.set(position.page, uses);
    const offers = space.model.actions(position);
    const move = offers[plannedRank(space, plan, node)]?.move;
    if (!move || offers.length < 2) return;
    const use = uses.get(move) ?? { label: move.label, sheets: [], visits: 0 };
    use.visits += visits;
    use.sheets.push(position.sheet);
    uses.set(move, use);
  });
  return [...usesByPage].flatMap(([page, uses]) => {
    space.settings.tick("solving", space.states, space.states);
    return uses.size > 0 ? { page, choices: describeUses([...uses.values()]) } : [];
  });
}

function describeUses(uses: readonly Use[]): StrategyChoice[] {
  const total = uses.reduce((sum, { visits }) => sum + visits, 0);
  const choices = uses.map((use) => {
    const others = uses.flatMap((other) => (other === use ? [] : other.sheets));
    return { label: use.label, share: use.visits / total, when: tellingRanges(use.sheets, others) };
  });
  return choices.sort((a, b) => b.share - a.share);
}
