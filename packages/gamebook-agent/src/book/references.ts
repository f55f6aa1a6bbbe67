import {
  describeValue,
  hasOwn,
  isRecord,
  type Path,
  type Problem,
  unknownName,
} from "@oddsmith/validation";
import { counterNamesIn } from "../rules/text.js";
import {
  checkChoice,
  checkCounter,
  checkEnding,
  checkMove,
  checkTest,
  type Report,
} from "./combinations.js";
import { BUILT_IN_DEFEAT, defaultRules, FULL_HEALTH } from "./default-rules.js";
import { isPageId, landmarksOf } from "./landmarks.js";
import { type Fields, fieldsOf, itemsOf, type Visitor, walkPage } from "./walk.js";

/** A suggestion searches every known name, so a book full of faults gets only this many. */
const SUGGESTION_LIMIT = 100;

type Noun = "page" | "occupation" | "counter" | "characteristic" | "condition";

/** What a schema cannot see: names that lead nowhere, and keys that do not go together. */
export function referenceProblems(header: Fields, root: readonly string[]): Problem[] {
  if (!isRecord(header.pages)) return [];
  const { start, defeat } = landmarksOf(header, header.pages, root.length > 0);
  const check = new ReferenceCheck(header, defeat);
  check.expect("page", defeat, ["defeat"]);
  if (header.start !== undefined) {
    check.link(header.start, ["start"]);
  } else if (!hasOwn(header.pages, start)) {
    const advice = `Add it, or ${root.length > 0 ? "" : 'put the pages under "pages" and '}name a "start".`;
    check.report("unknown_page", [], `Play starts on page 1, and there is none. ${advice}`);
  }
  for (const [name, counter] of Object.entries(fieldsOf(header.counters))) {
    checkCounter(fieldsOf(counter), ["counters", name], check.report);
  }
  for (const [id, page] of Object.entries(header.pages)) {
    checkEnding(fieldsOf(page), id === defeat, [...root, id], check.report);
    walkPage(page, [...root, id], check);
  }
  return check.finish();
}

function keysOf(value: unknown): string[] {
  return Object.keys(fieldsOf(value));
}

class ReferenceCheck implements Visitor {
  readonly #problems: Problem[] = [];
  readonly #known: Record<Noun, Set<string>>;
  readonly #choiceIds = new Set<string>();
  /** Effects' bare conditions, which can be judged only once every flag has been seen. */
  readonly #bareConditions: [unknown, Path][] = [];

  constructor(header: Fields, defeat: string) {
    const occupations = fieldsOf(header.occupations ?? defaultRules.occupations);
    const sheets = [{ ...defaultRules, ...header }, ...Object.values(occupations)];
    this.#known = {
      page: new Set(keysOf(header.pages)),
      occupation: new Set(keysOf(occupations)),
      counter: new Set(keysOf(header.counters)),
      characteristic: new Set(sheets.flatMap((sheet) => keysOf(fieldsOf(sheet).characteristics))),
      condition: new Set([FULL_HEALTH, ...itemsOf(header.flags).map(String)]),
    };
    if (defeat === BUILT_IN_DEFEAT) this.#known.page.add(defeat);
  }

  readonly report: Report = (code, path, message) => {
    this.#problems.push({ code, path, message });
  };

  expect(noun: Noun, name: unknown, path: Path): void {
    const known = this.#known[noun];
    if (typeof name !== "string" || name === "" || known.has(name)) return;
    // A page number is one edit away from too many others for a suggestion to help.
    const isWorthSuggesting = this.#problems.length < SUGGESTION_LIMIT && !/^\d+$/.test(name);
    const candidates = isWorthSuggesting ? known : [];
    this.#problems.push(unknownName(`unknown_${noun}`, path, noun, name, candidates));
  }

  choice(choice: Fields, path: Path): void {
    checkChoice(choice, path, this.report);
    for (const name of keysOf(choice.paths)) {
      if (name !== "default") this.expect("occupation", name, [...path, "paths", name]);
    }
    if (typeof choice.id !== "string") return;
    if (this.#choiceIds.has(choice.id)) {
      const message = `Another choice has the id ${describeValue(choice.id)}.`;
      this.report("duplicate_id", [...path, "id"], message);
    }
    this.#choiceIds.add(choice.id);
  }

  move(move: Fields, path: Path): void {
    checkMove(move, path, this.report);
    this.expect("occupation", move["set-occupation"], [...path, "set-occupation"]);
  }

  effect(effect: Fields, path: Path): void {
    this.#expectFields(effect, ["counter", "characteristic"], path);
    if (effect.action === "set-occupation") {
      this.expect("occupation", effect.value, [...path, "value"]);
    }
    if (effect.action === "set_flag") this.#known.condition.add(String(effect.flag));
    if (effect.condition) this.#bareConditions.push([effect.condition, [...path, "condition"]]);
  }

  condition(condition: unknown, path: Path): void {
    if (!isRecord(condition)) return;
    checkTest(condition, path, this.report);
    this.#expectFields(condition, ["counter", "characteristic", "occupation"], path);
  }

  link(target: unknown, path: Path): void {
    if (isPageId(target)) this.expect("page", String(target), path);
  }

  text(text: string, path: Path): void {
    if (this.#known.counter.size === 0) return;
    for (const name of counterNamesIn(text)) this.expect("counter", name, path);
  }

  finish(): Problem[] {
    for (const [name, path] of this.#bareConditions) this.expect("condition", name, path);
    return this.#problems;
  }

  #expectFields(fields: Fields, nouns: readonly Noun[], path: Path): void {
    for (const noun of nouns) this.expect(noun, fields[noun], [...path, noun]);
  }
}
