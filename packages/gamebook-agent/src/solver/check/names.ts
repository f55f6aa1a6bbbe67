import { describeValue, nearestName, type Path } from "@oddsmith/validation";
import { FULL_HEALTH, LUCK } from "../../book/default-rules.js";
import type { Effect } from "../../book/definition.js";
import { type Fields, fieldsOf, type Visitor, walkHeader, walkPage } from "../../book/walk.js";
import { actionsOf, movesOf } from "../../liveness/links.js";
import { teachesSpell } from "../../rules/default-sheet.js";
import type { Rules } from "../../rules/rules.js";
import { half } from "../../rules/values.js";
import type { BookSubject } from "../model/book-subject.js";
import { type BookProblem, warning } from "../problem.js";
import type { Survey } from "./survey.js";

type Noun = "flag" | "item" | "spell" | "skill";

const FAULTS: Readonly<Record<Noun, { readonly code: string; readonly fault: string }>> = {
  flag: { code: "flag_never_set", fault: "is tested, but no play sets it" },
  item: { code: "item_never_given", fault: "is tested, but no play gives it" },
  spell: { code: "spell_never_learned", fault: "is tested, but no play teaches it" },
  skill: { code: "unknown_skill", fault: "is on no sheet, so it counts as 0" },
};

/** Everything that a sheet may come to hold, given the effects that play may come to. */
function obtainable(rules: Rules, effects: readonly Effect[]): Record<Noun, Set<string>> {
  const sheets = [rules.sheet, ...rules.symbols.occupations.values()];
  const ratings = sheets.flatMap((sheet) => [sheet.skills ?? {}, sheet.characteristics ?? {}]);
  const names = {
    flag: new Set(rules.sheet.flags),
    item: new Set(sheets.flatMap(({ equipment = [], weapons = [] }) => [...equipment, ...weapons])),
    spell: new Set(sheets.flatMap(({ spells = [] }) => spells)),
    skill: new Set([LUCK, ...ratings.flatMap(Object.keys)]),
  };
  for (const effect of effects) {
    const { action } = effect;
    if (action === "set_flag") names.flag.add(effect.flag);
    if (action === "add_inventory") names.item.add(effect.item);
    if (action === "gain_skill" || action === "set_skill") names.skill.add(effect.skill);
    if (action === "gain_skill" && teachesSpell(effect)) names.spell.add(effect.skill);
  }
  return names;
}

/** The effects that play was seen to come to, or with no survey, all of them. */
function effectsIn({ pages, redirects }: Rules, survey: Survey | undefined): Effect[] {
  const parts = [...pages.values()]
    .filter(({ id }) => survey?.entered.has(id) ?? true)
    .flatMap((page) => [page, ...movesOf(page).filter((move) => survey?.deeds.has(move) ?? true)]);
  const actions = [...parts.flatMap(actionsOf), ...redirects.flatMap((row) => row.actions)];
  return actions.flatMap(({ source }) => source?.effect ?? []);
}

/** Names that are read but that no sheet can hold, each reported once for each page. */
export function nameProblems(subject: BookSubject, survey: Survey | undefined): BookProblem[] {
  const { rules } = subject.engine;
  const names = obtainable(rules, effectsIn(rules, survey));
  const problems: BookProblem[] = [];
  walkHeader(rules.book.source.header, new NameCheck(subject, null, names, problems));
  for (const [id, page] of rules.book.pages) {
    walkPage(page, subject.pathOf(id), new NameCheck(subject, id, names, problems));
  }
  return problems;
}

class NameCheck implements Visitor {
  readonly #subject: BookSubject;
  readonly #page: string | null;
  readonly #names: Record<Noun, Set<string>>;
  readonly #problems: BookProblem[];
  readonly #reported = new Set<string>();

  constructor(
    subject: BookSubject,
    page: string | null,
    names: Record<Noun, Set<string>>,
    into: BookProblem[],
  ) {
    this.#subject = subject;
    this.#page = page;
    this.#names = names;
    this.#problems = into;
  }

  move(move: Fields, path: Path): void {
    for (const key of move.untrained ? [] : ["roll", "opposed_roll"])
      this.#expect("skill", move[key], [...path, key]);
    const opponent = fieldsOf(move.opponent_skill);
    const used = half(Number(opponent.full));
    if (opponent.half === undefined || opponent.half === used) return;
    const message = `Half of ${opponent.full} is ${used}, which is used in place of ${opponent.half}.`;
    const at = [...path, "opponent_skill"];
    this.#problems.push(warning(this.#subject, "wrong_half", this.#page, message, at));
  }

  effect({ action, skill }: Fields, path: Path): void {
    if (action === "apply_bonus" || action === "apply_penalty") this.#expect("skill", skill, path);
  }

  condition(condition: unknown, path: Path): void {
    const reads = this.#subject.engine.rules.symbols.conditionReads.get(condition as string);
    if (!reads && condition !== FULL_HEALTH) this.#expect("flag", condition, path);
    for (const { kind, name } of reads ?? []) {
      if (kind === "flag" || kind === "item") this.#expect(kind, name, path);
    }
    for (const noun of ["flag", "item", "spell", "skill"] as const) {
      this.#expect(noun, fieldsOf(condition)[noun], path);
    }
  }

  #expect(noun: Noun, name: unknown, path: Path): void {
    if (typeof name !== "string" || this.#names[noun].has(name)) return;
    if (this.#reported.has(`${noun}:${name}`)) return;
    this.#reported.add(`${noun}:${name}`);
    const { code, fault } = FAULTS[noun];
    const suggestion = nearestName(name, this.#names[noun]);
    const message = `The ${noun} ${describeValue(name)} ${fault}.${this.#hint(noun, name, suggestion)}`;
    const problem = warning(this.#subject, code, this.#page, message, path);
    this.#problems.push(suggestion === undefined ? problem : { ...problem, suggestion });
  }

  #hint(noun: Noun, name: string, suggestion: string | undefined): string {
    // A bare name is always a flag, which is easy to forget.
    if (noun === "flag" && this.#names.item.has(name)) {
      return ` For the item, write { item: ${describeValue(name)} }.`;
    }
    return suggestion === undefined ? "" : ` Did you mean ${describeValue(suggestion)}?`;
  }
}
