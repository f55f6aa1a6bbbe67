import type { Path } from "@oddsmith/validation";
import { type Book, pathOf } from "../book/book.js";
import type { PageDefinition } from "../book/definition.js";
import { startingSheet } from "../book/sheet.js";
import type { GameEvent } from "../engine/events.js";
import { compileChoice } from "./choices.js";
import { conditionUnder } from "./conditions.js";
import { counterAction, effectsOf } from "./effects.js";
import { Lexicon } from "./lexicon.js";
import { compileRow } from "./rows.js";
import type { Action, Page, Row, Rules, Turn } from "./rules.js";
import { compileText } from "./text.js";

/** A book is plain data, so that it can go to a worker. Its rules are closures, and are kept here. */
const compiled = new WeakMap<Book, Rules>();

/** The rules of a book, which are compiled when they are first needed. */
export function rulesOf(book: Book): Rules {
  const rules = compiled.get(book) ?? compileBook(book);
  compiled.set(book, rules);
  return rules;
}

function compileBook(book: Book): Rules {
  const lexicon = new Lexicon(book);
  const starts = compileStarts(lexicon);
  const pages = new Map<string, Page>();
  for (const [id, page] of book.pages) {
    pages.set(id, compilePage(id, page, pathOf(id, book.source), lexicon));
  }
  const { header } = book.source;
  const redirects = redirectsOf(header, [], lexicon);
  const sheet = startingSheet(header);
  return { book, lexicon, pages, redirects, sheet, starts, problems: lexicon.problems };
}

function compilePage(id: string, page: PageDefinition, path: Path, lexicon: Lexicon): Page {
  const { text = [], choices = [] } = page;
  const written = [text].flat().map((part) => (typeof part === "string" ? { text: part } : part));
  const redirects = redirectsOf(page, path, lexicon);
  return {
    id,
    text: (written.find(({ show_if }) => show_if === undefined) ?? written[0])?.text ?? "",
    paragraphs: written.map((paragraph, at) => ({
      text: compileText(paragraph.text, lexicon),
      when: conditionUnder(paragraph, "show_if", [...path, "text", at], lexicon),
    })),
    actions: effectsOf(page, path, lexicon),
    redirects,
    leadsOn: redirects.some(({ when }) => when === undefined),
    isWin: page.win === true,
    choices: choices.map((choice, at) =>
      compileChoice(choice, path.concat("choices", at), lexicon),
    ),
  };
}

function redirectsOf(
  { redirect = [] }: Pick<PageDefinition, "redirect">,
  path: Path,
  lexicon: Lexicon,
): Row[] {
  return redirect.map((row, at) => compileRow(row, [...path, "redirect", at], lexicon));
}

function compileStarts(lexicon: Lexicon): Map<string, Action> {
  const counters = Object.entries(lexicon.book.source.header.counters ?? {});
  const starts = new Map<string, Action>();
  counters.forEach(([counter, { start, hidden }], index) => {
    if (typeof start === "number") return;
    const path = ["counters", counter, "start"];
    const amount = lexicon.formula(start, path);
    const unset = counters.slice(index).filter(([, later]) => typeof later.start === "string");
    for (const [name] of unset.filter(([name]) => amount.reads.includes(lexicon.counter(name)))) {
      const message = `It reads ${name}, which has no value yet. List that counter before this one.`;
      lexicon.problems.push({ code: "unknown_name", path, message });
    }
    const tell = (turn: Turn, rolled: readonly GameEvent[]): GameEvent[] => {
      const total = lexicon.counter(counter).of(turn);
      return hidden ? [] : rolled.map((event) => ({ ...event, total, counter }));
    };
    starts.set(counter, { ...counterAction("set_counter", counter, amount, lexicon), tell });
  });
  return starts;
}
