import type { Key } from "@oddsmith/analysis";
import type { Path, Problem } from "@oddsmith/validation";
import type { Engine, Offer, Position, SheetValue } from "../../engine/engine.js";
import type { Link } from "../../liveness/links.js";

type AnyPosition = Position<unknown>;

/** What a choice does, as its author wrote it. Offers of the same one share this object. */
export interface Deed {
  readonly label: string;
}

/** A story as the analyses see it: its engine, with what one of our own books can add to that. */
export interface Subject {
  readonly engine: Engine;
  /** Null where they are known only by playing. */
  readonly endings: readonly string[] | null;
  key(position: AnyPosition): Key;
  /** With this, states need not be kept. */
  fromKey?(key: Key): AnyPosition;
  /** What the key holds. */
  values(position: AnyPosition): readonly SheetValue[];
  /** The same with what is never read again, if the story can list that. */
  allValues(position: AnyPosition): readonly SheetValue[];
  /** Gives the learner the same numbers as `values`, each under any name that is its own. */
  describe(position: AnyPosition, add: (name: unknown, value: number) => void): void;
  deedOf(offer: Offer, page: string): Deed;
  /** The ways out of a page, if they are known without playing. */
  linksFrom?(page: string): readonly Link[];
  /** Where a page, or a part of it, was written. The uses of one scene share their paths. */
  pathOf(page: string, ...keys: Path): Path;
  locate(path: Path): Pick<Problem, "place" | "file" | "line">;
}

/** The subject of any engine, which has only the interface to go by. */
export function plainSubject(engine: Engine): Subject {
  const deeds = new Map<string, Deed>();
  const values = (position: AnyPosition) => engine.values?.(position) ?? [];
  return {
    engine,
    endings: null,
    key: (position) =>
      `${position.page}\0${engine.key?.(position) ?? JSON.stringify(position.sheet)}`,
    ...(engine.fromKey && { fromKey: (key) => positionOf(String(key), engine) }),
    values,
    allValues: values,
    describe(position, add) {
      for (const named of values(position)) add(`\0${idOf(named)}`, named.value);
    },
    deedOf({ source, label }, page) {
      if (source) return source;
      const deed = deeds.get(`${page}\0${label}`) ?? { label };
      deeds.set(`${page}\0${label}`, deed);
      return deed;
    },
    pathOf: (page, ...keys) => [page, ...keys],
    locate([id, key, index]) {
      const page = engine.pages.get(String(id));
      if (!page) return {};
      const choice = key === "choices" ? page.choices?.[Number(index)] : undefined;
      const { file = page.file, line = page.line } = choice ?? {};
      return {
        place: `page ${id}${choice ? `, choice ${Number(index) + 1}` : ""}`,
        ...(file && { file }),
        ...(line && { line }),
      };
    },
  };
}

function positionOf(key: string, engine: Engine): AnyPosition {
  const end = key.indexOf("\0");
  return { page: key.slice(0, end), sheet: engine.fromKey?.(key.slice(end + 1)) };
}

/** Tells a flag from a counter of the same name. */
export function idOf({ kind, name }: Omit<SheetValue, "value">): string {
  return `${kind}:${name}`;
}
