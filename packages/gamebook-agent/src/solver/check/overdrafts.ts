// `add_counter` stops at a counter's least value, so a price written with it is never refused.
import { explore, ROOT } from "@oddsmith/analysis";
import { enumerate } from "@oddsmith/chance";
import { isOddsmithError } from "@oddsmith/validation";
import type { Position } from "../../engine/engine.js";
import { movesOf } from "../../liveness/links.js";
import type { Action, Move, Rules, TurnState } from "../../rules/rules.js";
import { apply, beginTurn, evaluate, NO_LOG } from "../../rules/turn.js";
import { holds, type Variable } from "../../rules/values.js";
import { BookSubject } from "../model/book-subject.js";
import { type Space, StoryModel } from "../model/story-model.js";
import { type BookProblem, warning } from "../problem.js";
import { routesIn } from "../route.js";
import { gaugesOf, isTaking } from "./gauges.js";

/** A move with effects that may take more than there is, and all that decides whether they do. */
interface Suspect {
  readonly page: string;
  readonly move: Move;
  readonly takings: readonly Action[];
  readonly reads: readonly Variable[];
}

/** Choices whose own effects take more of a counter than the reader has. */
export function overdraftProblems<Event>(space: Space<Event>, subject: BookSubject): BookProblem[] {
  const suspects = suspectsOf(subject.engine.rules);
  const isSeen = ({ page, reads }: Suspect): boolean =>
    reads.every((variable) => subject.keys.liveOn(page).includes(variable));
  const problems = search(space, subject, suspects.filter(isSeen));
  const unseen = suspects.filter((suspect) => !isSeen(suspect));
  if (unseen.length === 0) return problems;
  // No rule reads these counters, so the states have left them out. It takes a search of their own.
  const wider = new BookSubject(
    subject.engine,
    new Map(unseen.map(({ move, reads }) => [move, reads])),
  );
  return [...problems, ...search(explore(new StoryModel(wider), space.settings), wider, unseen)];
}

function suspectsOf(rules: Rules): Suspect[] {
  const { pages } = rules;
  const watched = gaugesOf(rules);
  const mayTake = (action: Action): boolean =>
    isTaking(action) && action.changes.some(({ target }) => !watched.has(target));
  return [...pages.values()].flatMap((page) =>
    movesOf(page).flatMap((move) => {
      const takings = move.actions.filter(mayTake);
      const reads = new Set<Variable>();
      for (const action of [...move.actions].reverse()) {
        if (!takings.includes(action) && !action.changes.some(({ target }) => reads.has(target)))
          continue;
        const parts = action.changes.flatMap((change) => [...change.reads, ...change.amount.reads]);
        for (const variable of [...parts, ...(action.when?.reads ?? [])]) reads.add(variable);
      }
      return takings.length > 0 ? { page: page.id, move, takings, reads: [...reads] } : [];
    }),
  );
}

function search<Event>(
  space: Space<Event>,
  subject: BookSubject,
  suspects: readonly Suspect[],
): BookProblem[] {
  const waiting = new Map<string, Set<Suspect>>();
  for (const suspect of suspects)
    waiting.set(suspect.page, (waiting.get(suspect.page) ?? new Set<Suspect>()).add(suspect));
  const problems: BookProblem[] = [];
  const routeTo = routesIn(space, subject);
  for (let node = ROOT + 1; node < space.explored && problems.length < suspects.length; node++) {
    const state = space.stateAt(node);
    const here = waiting.get(state.page);
    if (!here?.size) continue;
    space.settings.meter.spend(1);
    const deeds = space.model.actions(state).map(({ deed }) => deed);
    for (const suspect of here) {
      const found =
        deeds.includes(suspect.move) &&
        overdraftAt(state as Position, suspect, subject.engine.rules);
      if (!found) continue;
      here.delete(suspect);
      const problem = warning(subject, "counter_overdrawn", state.page, found.message, found.path);
      problems.push({ ...problem, route: routeTo(node) });
    }
  }
  return problems;
}

function overdraftAt(position: Position, suspect: Suspect, rules: Rules) {
  try {
    const branches = enumerate((chance) =>
      overdraftIn(beginTurn(position, rules, chance, NO_LOG), suspect),
    );
    return branches.find(({ result }) => result)?.result;
  } catch (error) {
    // A fault in the effects is reported as one.
    if (isOddsmithError(error)) return undefined;
    throw error;
  }
}

function overdraftIn(turn: TurnState, { move, takings }: Suspect) {
  for (const action of move.actions) {
    if (!holds(action.when, turn)) continue;
    const [change] = action.changes;
    const added =
      change && takings.includes(action) ? Math.floor(evaluate(turn, change.amount)) : undefined;
    if (change && added !== undefined && added < 0) {
      const { name } = change.target;
      const held = change.target.of(turn);
      if (held + added < (turn.rules.symbols.counterDefinition(name)?.min ?? 0)) {
        const fault = `${JSON.stringify(move.label)} takes ${-added} ${name} from a reader who has ${held}.`;
        return { path: action.source?.path, message: `${fault} For a price, use "spend_counter".` };
      }
    }
    apply(turn, action, added);
  }
  return undefined;
}
