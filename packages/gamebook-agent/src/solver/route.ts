import { ROOT, routeFinder, targetsOf } from "@oddsmith/analysis";
import type { Position, SheetValue } from "../engine/engine.js";
import type { Level, RollEvent } from "../engine/events.js";
import { BookEngine } from "../rules/book-engine.js";
import { outcomeOfRow } from "../rules/roll.js";
import type { BookOffer, TurnState } from "../rules/rules.js";
import type { Action, Space, State } from "./model/story-model.js";
import type { Subject } from "./model/subject.js";
import { rolledNames } from "./starts.js";

/** One turn on the way somewhere, with the dice that it takes. */
export interface RouteStep {
  readonly page: string;
  /** The choice's number. Null for the opening, which is listed only if it rolls. */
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
  /** The row of its table that the dice must give, from 1, with its condition in words. */
  readonly row?: { readonly number: number; readonly when: string | null };
  /** For the opening, what its dice must give. */
  readonly values?: readonly SheetValue[];
  /** The page that it leads to. */
  readonly next: string;
}

/** Returns a function that gives a shortest route to a node. The first call does the most work. */
export function routesIn<Event>(
  space: Space<Event>,
  subject: Subject,
): (node: number) => RouteStep[] {
  let find: ReturnType<typeof routeFinder<State, Action, Event>> | undefined;
  let rolled: ReturnType<typeof rolledNames> | undefined;
  return (node) => {
    find ??= routeFinder(space);
    rolled ??= rolledNames(space, subject);
    const { start, steps } = find(node);
    const turns = steps.flatMap(({ from, action: { number, offer }, to }): RouteStep[] => {
      if (!offer) return [];
      const dice = diceOf(subject, from, offer as BookOffer, to);
      return [{ page: from.page, choice: number, label: offer.label, ...dice, next: to.page }];
    });
    if (targetsOf(space, ROOT).length < 2 || !start.reached) return turns;
    const values = subject.allValues(start.reached).filter(rolled);
    const dice = diceOf(subject, undefined, undefined, start);
    const page = start.entered?.[0] ?? start.page;
    const opening = { page, choice: null, label: "", ...dice, next: start.page };
    return [dice.luck === null ? { ...opening, values } : opening, ...turns];
  };
}

/** How the dice of a step fell, which only our own books can say. */
function diceOf(
  { engine }: Subject,
  from: State | undefined,
  offer: BookOffer | undefined,
  { reached }: State,
): Pick<RouteStep, "luck" | "roll" | "row"> {
  if (!(engine instanceof BookEngine) || !reached) return { luck: null, roll: null };
  const { sheet, row } = reached as TurnState;
  const hadOccupation = from !== undefined && (from as Position).sheet.occupation !== null;
  const gifts = hadOccupation
    ? undefined
    : engine.rules.symbols.occupations.get(sheet.occupation ?? "");
  const luck = typeof gifts?.luck === "object" ? sheet.startingLuck : null;
  const fork = offer?.move?.fork;
  if (!fork || row < 0) return { luck, roll: null };
  const { sign, rows } = fork;
  if ("formula" in sign)
    return { luck, roll: null, row: { number: row + 1, when: rows[row]?.label ?? null } };
  const outcome = outcomeOfRow(row, sign.opponent !== undefined);
  return {
    luck,
    roll: { skill: sign.skill, outcome, level: sign.opponent ? null : ((row + 1) as Level) },
  };
}
