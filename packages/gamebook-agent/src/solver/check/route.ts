import type { Branch } from "@oddsmith/chance";
import type { Book } from "../../book/book.js";
import type { RollEvent } from "../../engine/events.js";
import type { Level } from "../../rules/dice.js";
import { type AllowedOffer, isAllowed, offersAt } from "../../rules/offers.js";
import { outcomeOfGrade } from "../../rules/roll.js";
import type { Position } from "../../rules/sheet.js";
import { branchesOf, openingsOf } from "../../rules/step.js";
import { fillIn } from "../../rules/text.js";
import type { Turn } from "../../rules/turn.js";
import type { Space } from "../space/explore.js";
import { targetsOf } from "../space/links.js";

/** One turn on the way to a problem, with the dice that it takes. */
export interface RouteStep {
  readonly page: string;
  /** The choice's number. Null for the opening, which is listed only if it rolls Luck. */
  readonly choice: number | null;
  readonly label: string;
  /** What Luck was rolled as, if the turn set an occupation that rolls it. */
  readonly luck: number | null;
  readonly roll: {
    readonly skill: string;
    readonly outcome: RollEvent["outcome"];
    /** Null for an opposed roll, where only the outcome matters. */
    readonly level: Level | null;
  } | null;
  /** The page that it leads to. */
  readonly next: string;
}

/** Returns a function that gives a shortest route to a state. */
export function routeFinder(space: Space): (state: number) => RouteStep[] {
  // States were numbered breadth first, so the first edge into each lies on a shortest route.
  const parents = new Int32Array(space.states.size).fill(-1);
  for (let state = space.explored - 1; state >= 0; state--) {
    for (const target of targetsOf(space, state)) parents[target] = state;
  }
  for (const { result } of space.starts) parents[result] = -1;
  return (goal) => {
    const states: number[] = [];
    for (let state = goal; state >= 0; state = parents[state] ?? -1) states.push(state);
    return walk(space, states.reverse());
  };
}

/** Plays through the states with a whole sheet, to find the choices and dice between them. */
function walk(space: Space, [start, ...states]: readonly number[]): RouteStep[] {
  const { book } = space;
  const likeliest = (branches: Branch<Turn>[], state: number | undefined): Turn | undefined =>
    branches
      .filter(({ result }) => space.states.find(result) === state)
      .sort((a, b) => b.chance - a.chance)[0]?.result;

  let position: Position = likeliest(openingsOf(book), start) as Turn;
  const luck = luckRolled({ page: book.start, sheet: book.rules.sheet }, position, book);
  const opening = { page: book.start, choice: null, label: "", luck, roll: null };
  const route: RouteStep[] = luck === null ? [] : [{ ...opening, next: position.page }];
  for (const state of states) {
    for (const [index, offer] of offersAt(position, book).entries()) {
      if (!isAllowed(offer)) continue;
      const turn = likeliest(branchesOf(position, book, offer), state);
      if (!turn) continue;
      route.push(describeStep(position, index + 1, offer, turn));
      position = turn;
      break;
    }
  }
  return route;
}

function describeStep(from: Position, choice: number, { move }: AllowedOffer, turn: Turn) {
  const { roll } = move;
  const level = roll?.opponent === undefined ? ((turn.grade + 1) as Level) : null;
  return {
    page: from.page,
    choice,
    label: fillIn(move.label, from.sheet, turn.book),
    luck: luckRolled(from, turn, turn.book),
    roll: roll ? { skill: roll.skill, outcome: outcomeOfGrade(roll, turn.grade), level } : null,
    next: turn.page,
  };
}

function luckRolled(before: Position, { sheet }: Position, book: Book): number | null {
  if (before.sheet.occupation !== null || sheet.occupation === null) return null;
  const isRolled = typeof book.rules.occupations.get(sheet.occupation)?.luck === "object";
  return isRolled ? sheet.startingLuck : null;
}
