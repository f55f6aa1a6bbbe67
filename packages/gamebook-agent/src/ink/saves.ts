// ink knows a choice or a sequence only by its place in a knot. After an edit that place may hold
// another, so a save goes on only if the knots that it points into are laid out as they were.
import { createRng } from "@oddsmith/chance";
import { fail } from "@oddsmith/validation";
import { type Schema, validate } from "@oddsmith/validation/schema";
import { ChoicePoint } from "inkjs/engine/ChoicePoint";
import { Divert } from "inkjs/engine/Divert";
import * as z from "zod/mini";
import { Command, knotOf, pathOf } from "./code/code.js";
import { type Outline, TOP } from "./code/outline.js";
import { pointerAt } from "./run/snapshot.js";
import { type Entries, type InkState, mapValues } from "./run/state.js";

export type Layouts = ReadonlyMap<string, number>;

/** For each knot, a hash of where its choices, sequences and calls stand. */
export function layoutsOf({ code, choices }: Outline): Layouts {
  const marks = new Map<string, string>();
  for (const { object, command } of code.instructions) {
    const isCall = object instanceof Divert && object.pushesToStack;
    if (!(object instanceof ChoicePoint || isCall || command === Command.VisitIndex)) continue;
    const target = object instanceof ChoicePoint ? String(object.pathOnChoice) : "";
    const knot = ownerOf(pathOf(object));
    const mark = `${pathOf(object)} ${target} ${choices.get(target)?.label ?? ""}\n`;
    marks.set(knot, (marks.get(knot) ?? "") + mark);
  }
  // Saves hold these hashes: never change how they are made.
  return new Map(mapValues(marks, (text) => Math.floor(createRng(text)() * 2 ** 32)));
}

/** The layouts on which a game depends. The count of a knot or a stitch goes by its name alone. */
export function layoutsUnder(
  game: InkState,
  layouts: Layouts,
  { pages }: Outline,
): Entries<number> {
  const counted = [...game.visits, ...game.turnsSince].map(([path]) => path);
  const places = game.choices.flatMap(({ frames }) => frames.map(({ at }) => at));
  const paths = [...counted.filter((path) => !pages.has(path)), ...places];
  const knots = new Set([...new Set(paths.map(knotOf))].map(ownerOf));
  return [...knots].map((knot) => [knot, layouts.get(knot) ?? 0]);
}

/** Checks a saved game against the story as it is now. */
export function checkSaved(saved: unknown, layouts: Layouts, { code }: Outline): InkState {
  const sheet = validate(stateSchema(), saved, ["sheet"]);
  const changed = sheet.layouts.filter(([knot, hash]) => (layouts.get(knot) ?? 0) !== hash);
  if (changed.length > 0) {
    const knots = changed.map(([knot]) => knot).join(", ");
    const message = `The save points into ${knots}, where lines or choices have changed since.`;
    fail("rules_changed", ["sheet"], `${message} Start a new game, or undo that edit.`);
  }
  const isSound = sheet.choices.every(
    ({ target, frames }) =>
      code.containers.has(target) && frames.every(({ at }) => pointerAt(at, code).Resolve()),
  );
  if (!isSound) fail("invalid_value", ["sheet", "choices"], "The story has no such choice.");
  return sheet;
}

/** What comes before the first knot has a number for a name, or none. */
function ownerOf(path: string): string {
  const knot = knotOf(path);
  return /^\d*$/.test(knot) ? TOP : knot;
}

function stateSchema(): Schema<InkState> {
  const text = z.string();
  const entries = <Value>(value: Schema<Value>) => z.array(z.tuple([text, value]));
  const value = z.union([
    z.number(),
    text,
    z.boolean(),
    z.null(),
    z.object({ float: text }),
    z.object({ list: entries(z.number()), origins: z.array(text) }),
    z.object({ divert: text }),
    z.object({ ref: text, frame: z.int() }),
  ]);
  const frames = z.array(z.looseObject({ at: text, temps: entries(value) })).check(z.minLength(1));
  const tags = z.array(z.array(text));
  return z.looseObject({
    text,
    tags: z.optional(z.looseObject({ paragraphs: tags, choices: tags })),
    choices: z.array(
      z.looseObject({ label: text, target: text, frames, previous: z.nullable(text) }),
    ),
    ranOutAt: z.nullable(text),
    ending: z.optional(text),
    started: z.optional(z.array(text)),
    isOver: z.optional(z.literal(true)),
    marks: z.optional(z.array(text)),
    variables: entries(value),
    visits: entries(z.int()),
    turnsSince: entries(z.int()),
    turns: z.int(),
    dealt: entries(z.array(z.int())),
    random: z.nullable(z.tuple([z.number(), z.number()])),
    threads: z.tuple([]),
    stack: z.array(value),
    layouts: entries(z.int()),
  });
}
