import { BUILT_IN_DEFEAT } from "../../book/default-rules.js";
import type { PageOutline } from "../../engine/engine.js";
import { linkedPages } from "../../liveness/links.js";
import { BookSubject } from "../model/book-subject.js";
import type { Task } from "../options.js";
import { type BookProblem, warning } from "../problem.js";
import type { Survey } from "./survey.js";

/** A page as it was written, by the ids that it has: one, or one for each use of its scene. */
type Written = readonly (readonly [id: string, page: PageOutline])[];

/** Pages and choices that are never played. Only a book's links can prove that of a cut-short search. */
export function coverageProblems(survey: Survey, isComplete: boolean): BookProblem[] {
  const { subject } = survey;
  const written = new Map<string, [string, PageOutline][]>();
  for (const entry of subject.engine.pages) {
    const origin = JSON.stringify(subject.pathOf(entry[0]));
    const uses = written.get(origin) ?? [];
    uses.push(entry);
    written.set(origin, uses);
  }
  const whyUnreached = explainer(survey, isComplete);
  const taken = new Set([...survey.deeds.values()].map(({ source }) => source));
  // In a book, a page whose own effects always bring defeat never gets to offer anything. In another
  // story, a page may offer its choices while play rests elsewhere.
  const offering = subject instanceof BookSubject ? survey.rested : survey.entered;

  const choiceProblems = (uses: Written): BookProblem[] => {
    const [id, page] = uses.find(([id]) => offering.has(id)) ?? [];
    return (page?.choices ?? []).flatMap(({ label }, index) => {
      const copies = uses.map(([, use]) => use.choices?.[index]);
      if (id === undefined || copies.some((choice) => taken.has(choice))) return [];
      const refusal = copies.map((choice) => survey.refusals.get(choice)).find(Boolean);
      const [code, fault] = refusal
        ? ["always_refused", `always refused. ${refusal.message}`]
        : ["never_shown", "never shown."];
      return warning(
        subject,
        code,
        id,
        `${JSON.stringify(label)} is ${fault}`,
        subject.pathOf(id, "choices", index),
      );
    });
  };

  return [...written.values()].flatMap((uses) => {
    if (uses.some(([id]) => survey.entered.has(id))) return isComplete ? choiceProblems(uses) : [];
    const reasons = uses.map(([id]) => whyUnreached(id));
    if (reasons.includes(undefined)) return [];
    return warning(
      subject,
      "unreachable_page",
      uses[0]?.[0] ?? null,
      `No play reaches this page${reasons[0]}.`,
    );
  });
}

/** Returns what to say of a page that was not seen, or nothing if that proves no fault. */
function explainer({ subject }: Survey, isComplete: boolean): (page: string) => string | undefined {
  if (!(subject instanceof BookSubject)) return () => (isComplete ? "" : undefined);
  const { rules, first } = subject.engine;
  const { defeat, stubs, source } = rules.book;
  const linked = linkedPages(rules, first.page);
  return (page) => {
    if ((page === BUILT_IN_DEFEAT && page === defeat) || stubs.includes(page)) return undefined;
    if (linked.has(page)) return isComplete ? ": no sheet can follow the links to it" : undefined;
    if (page === defeat && source.header.sheet !== false)
      return isComplete ? ": damage never comes to 4" : undefined;
    return ": no link leads here from the start";
  };
}

/** The error of a goal that a whole search never came to. */
export function goalProblems({ entered, rested, subject }: Survey, { goal }: Task): BookProblem[] {
  const isReached = (page: string): boolean =>
    (subject.endings?.includes(page) ? rested : entered).has(page);
  const [first] = goal;
  if (first === undefined || goal.some(isReached)) return [];
  const message = `No play reaches the goal, ${goal.join(" or ")}, so the book cannot be won.`;
  return [{ ...warning(subject, "unreachable_goal", first, message), severity: "error" }];
}
