import { describeValue, type Path } from "@oddsmith/validation";
import { actionsOf, movesOf } from "../../liveness/links.js";
import type { Variable } from "../../rules/values.js";
import type { BookSubject } from "../model/book-subject.js";
import { idOf } from "../model/subject.js";
import { type BookProblem, warning } from "../problem.js";

const VERBS: Readonly<Record<string, string>> = { flag: "set", item: "given", counter: "set" };

/** Flags, items and counters that no condition, formula or text asks for, and scenes never used. */
export function unreadProblems(subject: BookSubject): BookProblem[] {
  const { symbols, pages, book } = subject.engine.rules;
  const settled = new Set([...symbols.consulted].map(idOf));
  const problems: BookProblem[] = [];
  const check = (variable: Variable, page: string | null, path: Path): void => {
    const { kind, name } = variable;
    if (!VERBS[kind] || settled.has(idOf(variable))) return;
    settled.add(idOf(variable));
    const message = `The ${kind} ${describeValue(name)} is ${VERBS[kind]}, but nothing reads it.`;
    problems.push(warning(subject, `${kind}_never_read`, page, message, path));
  };

  for (const page of pages.values()) {
    for (const {
      source,
      changes: [change],
    } of [page, ...movesOf(page)].flatMap(actionsOf)) {
      const isTakenAway = /^(?:clear_flag|remove_inventory|set-occupation)$/.test(
        source?.effect.action ?? "",
      );
      if (source && change && !isTakenAway) check(change.target, page.id, source.path);
    }
  }
  const { counters = {}, flags = [], scenes = {} } = book.source.header;
  for (const name of Object.keys(counters)) check(symbols.counter(name), null, ["counters", name]);
  for (const [index, name] of flags.entries()) check(symbols.flag(name), null, ["flags", index]);

  const used = new Set([...book.pages.values()].map(({ scene }) => scene));
  for (const name of Object.keys(scenes).filter((scene) => !used.has(scene))) {
    const message = `No page uses the scene ${describeValue(name)}, so it is not checked.`;
    problems.push(warning(subject, "unused_scene", null, message, ["scenes", name]));
  }
  return problems;
}
