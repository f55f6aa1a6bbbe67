import { describeValue, nearestName, type Path } from "@oddsmith/validation";
import type { Book } from "../../book/book.js";
import { FULL_HEALTH, LUCK } from "../../book/default-rules.js";
import type { Effect } from "../../book/definition.js";
import { type Fields, fieldsOf, type Visitor, walkPage } from "../../book/walk.js";
import { teachesSpell } from "../../rules/effects.js";
import { half } from "../../rules/sheet.js";
import { type BookProblem, warning } from "./problem.js";

type Noun = "flag" | "item" | "spell" | "skill";

const FAULTS: Readonly<Record<Noun, { readonly code: string; readonly fault: string }>> = {
  flag: { code: "flag_never_set", fault: "is tested, but no play sets it" },
  item: { code: "item_never_given", fault: "is tested, but no play gives it" },
  spell: { code: "spell_never_learned", fault: "is tested, but no play teaches it" },
  skill: { code: "unknown_skill", fault: "is on no sheet, so it counts as 0" },
};

/** Everything that a sheet may come to hold, given the effects that play may come to. */
function obtainable(book: Book, effects: readonly Effect[]): Record<Noun, Set<string>> {
  const sheets = [book.rules.sheet, ...book.rules.occupations.values()];
  const ratings = sheets.flatMap((sheet) => [sheet.skills ?? {}, sheet.characteristics ?? {}]);
  const names = {
    flag: new Set(book.rules.sheet.flags),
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

/** Names that are read but that no sheet can hold, each reported once for each page. */
export function nameProblems(book: Book, effects: readonly Effect[]): BookProblem[] {
  const names = obtainable(book, effects);
  const problems: BookProblem[] = [];
  for (const [id, page] of book.pages) {
    walkPage(page, [], new NameCheck(book, id, names, problems));
  }
  return problems;
}

class NameCheck implements Visitor {
  readonly #book: Book;
  readonly #page: string;
  readonly #names: Record<Noun, Set<string>>;
  readonly #problems: BookProblem[];
  readonly #reported = new Set<string>();

  constructor(book: Book, page: string, names: Record<Noun, Set<string>>, into: BookProblem[]) {
    this.#book = book;
    this.#page = page;
    this.#names = names;
    this.#problems = into;
  }

  move(move: Fields, path: Path): void {
    for (const key of ["roll", "opposed_roll"]) this.#expect("skill", move[key], [...path, key]);
    const opponent = fieldsOf(move.opponent_skill);
    const used = half(Number(opponent.full));
    if (opponent.half === undefined || opponent.half === used) return;
    const message = `Half of ${opponent.full} is ${used}, which is used in place of ${opponent.half}.`;
    const at = [this.#page, ...path, "opponent_skill"] as const;
    this.#problems.push(warning(this.#book, "wrong_half", at, message));
  }

  effect({ action, skill }: Fields, path: Path): void {
    if (action === "apply_bonus" || action === "apply_penalty") this.#expect("skill", skill, path);
  }

  condition(condition: unknown, path: Path): void {
    if (condition !== FULL_HEALTH) this.#expect("flag", condition, path);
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
    const problem = warning(this.#book, code, [this.#page, ...path], message);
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
