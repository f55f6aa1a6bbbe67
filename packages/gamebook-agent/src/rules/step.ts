// The rules of a turn. Play runs them with a chance that samples, and analysis with one that
// tries every branch: there is no second copy.
import { describeValue, fail } from "@oddsmith/validation";
import { pathOf } from "../book/book.js";
import { pageOf } from "./offers.js";
import { firstRow } from "./rows.js";
import type { Move, Page, Row, Turn } from "./rules.js";
import { wordsOf } from "./text.js";
import { applyAll } from "./turn.js";
import { holds, type Scope } from "./values.js";

/** More than a prediction follows of a loop that rolls, so that such a loop is sampled. */
const REDIRECT_LIMIT = 2000;

/** Takes an allowed choice: its effects, then its dice and that row's effects, then `goto`. */
export function takeChoice(turn: Turn, { actions, fork, goto }: Move): Turn {
  if (!applyAll(turn, actions)) return turn;
  if (!fork) return goto === undefined ? turn : enterPage(turn, goto);

  turn.row = fork.pick(turn);
  const row = fork.rows[turn.row];
  if (!row) fail("missing_result", fork.path, `No row of the table takes a roll of ${turn.roll}.`);
  applyAll(turn, fork.upkeep);
  return applyRow(turn, row) && row.goto !== undefined ? enterPage(turn, row.goto) : turn;
}

/** Turns to a page, applies its effects, and follows its redirects as far as they lead. */
export function enterPage(turn: Turn, first: string): Turn {
  let id = first;
  for (let redirects = 0; redirects < REDIRECT_LIMIT; redirects++) {
    const page = pageOf(turn.rules, id);
    turn.page = id;
    turn.log.enter(id);
    if (!applyAll(turn, page.actions)) return turn;
    const index = firstRow(page.redirects, turn);
    if (index < 0) return turn;
    const row = page.redirects[index] as Row;
    // Play never rests on such a page, so its text is told on the way.
    if (page.leadsOn && turn.log.events) tell(turn, textOf(page, turn));
    if (!applyRow(turn, row)) return turn;
    id = row.goto as string;
  }
  const message = `Redirects go round page ${describeValue(id)} without end.`;
  return fail("redirect_loop", [...pathOf(id, turn.rules.book.source), "redirect"], message);
}

/** The paragraphs that show, with a blank line between them. */
export function textOf({ paragraphs }: Page, scope: Scope): string {
  const shown = paragraphs.filter(({ when }) => holds(when, scope));
  return shown.map(({ text }) => wordsOf(text, scope).trim()).join("\n\n");
}

function applyRow(turn: Turn, { text, actions }: Row): boolean {
  if (text && turn.log.events) tell(turn, wordsOf(text, turn));
  return applyAll(turn, actions);
}

function tell({ log }: Turn, text: string): void {
  if (text) log.events?.push({ kind: "result_text", text });
}
