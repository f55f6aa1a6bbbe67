import type { Count, Question } from "./question.js";

/** What an event does to one of a list of counts. */
export interface Effect {
  /** The count's place in the list. */
  readonly index: number;
  readonly amount: number;
}

/** Finds the counts that an event moves. A table may have thousands, and an event moves a few. */
export class Effects<Event> {
  private readonly counts: readonly Count<Event>[];
  private readonly subjectsOf: Question<never, Event>["subjectsOf"];
  private readonly bySubject = new Map<unknown, number[]>();
  private readonly known = new Map<Event, Effect[]>();

  constructor(
    counts: readonly Count<Event>[],
    { subjectsOf }: Pick<Question<never, Event>, "subjectsOf">,
  ) {
    this.counts = counts;
    this.subjectsOf = subjectsOf;
    counts.forEach((count, index) => {
      const subject = subjectsOf && count.subject;
      if (!this.bySubject.has(subject)) this.bySubject.set(subject, []);
      this.bySubject.get(subject)?.push(index);
    });
  }

  of(event: Event | undefined): readonly Effect[] {
    if (event === undefined) return [];
    return this.known.get(event) ?? this.find(event);
  }

  private find(event: Event): Effect[] {
    const effects: Effect[] = [];
    for (const subject of new Set([undefined, ...(this.subjectsOf?.(event) ?? [])])) {
      for (const index of this.bySubject.get(subject) ?? []) {
        const amount = (this.counts[index] as Count<Event>).effectOf(event);
        if (amount !== 0) effects.push({ index, amount });
      }
    }
    this.known.set(event, effects);
    return effects;
  }
}
