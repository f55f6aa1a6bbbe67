import type { Store } from "@oddsmith/analysis";
import {
  compileFormula,
  type Formula,
  type FormulaSource,
  type Name,
  type Roller,
} from "@oddsmith/formula";
import { describeValue, fail, own, type Path } from "@oddsmith/validation";
import type { Formulas } from "../format/move.js";
import type { Combatant, Ruleset } from "./combatant.js";

/** What a formula reads. `hit` and `damage` are filled in as a strike is resolved. */
export interface Scope {
  readonly state: Store;
  readonly actor: Combatant;
  readonly target: Combatant;
  hit: number;
  damage: number;
}

export function scopeOf(state: Store, actor: Combatant, target: Combatant): Scope {
  return { state, actor, target, hit: 1, damage: 0 };
}

/** What each kind of formula may do, besides reading `actor`, `round`, `phase` and `wave`. */
const KINDS = {
  actor: { mayRoll: true, reads: [] },
  cost: { mayRoll: false, reads: [] },
  choice: { mayRoll: false, reads: ["target"] },
  roll: { mayRoll: true, reads: ["target"] },
  damage: { mayRoll: true, reads: ["target", "hit"] },
  result: { mayRoll: true, reads: ["target", "hit", "damage"] },
} as const;

export type FormulaKind = keyof typeof KINDS;

/** Where a formula was written, and everyone whom it may be asked about. */
export interface Site {
  readonly path: Path;
  readonly kind: FormulaKind;
  readonly actors: readonly Combatant[];
  readonly targets: readonly Combatant[];
}

/** A compiled formula, with what the shared formulas that it names add to it. */
export interface Compiled extends Formula<Scope> {
  /** Its own text and theirs. */
  readonly texts: readonly string[];
}

/** It is compiled when it is first used, since one step of a battle uses few of its formulas. */
export class BattleFormula {
  readonly source: FormulaSource;
  readonly site: Site;
  evaluate: (scope: Scope, roller?: Roller) => number;
  private readonly book: FormulaBook;
  private formula: Compiled | undefined;

  constructor(source: FormulaSource, site: Site, book: FormulaBook) {
    this.source = source;
    this.site = site;
    this.book = book;
    this.evaluate =
      typeof source === "number"
        ? () => source
        : (scope, roller) => this.compiled().evaluate(scope, roller);
  }

  compiled(): Compiled {
    this.formula ??= this.book.compile(this.source, this.site.path, this.site.kind);
    if (typeof this.source !== "number") this.evaluate = this.formula.evaluate;
    return this.formula;
  }

  /** Its value, if it reads nothing and does not roll. */
  constant(): number | undefined {
    const { rolls, reads, evaluate } = this.compiled();
    return rolls || reads.length > 0 ? undefined : evaluate(undefined as unknown as Scope);
  }
}

/** Shared formulas can name each other, so one formula could otherwise stand for millions. */
const SHARED_USE_LIMIT = 100;

/** All the formulas of a battle, and the names that they may read. */
export class FormulaBook {
  readonly all: BattleFormula[] = [];
  private readonly ruleset: Ruleset;
  /** The slots of `round`, `phase` and `wave`. */
  private readonly clocks: Readonly<Record<string, number>>;
  private readonly shared: Formulas;
  private readonly names: Partial<Record<FormulaKind, Map<string, Name<Scope>>>> = {};

  constructor(ruleset: Ruleset, clocks: Readonly<Record<string, number>>, shared: Formulas = {}) {
    this.ruleset = ruleset;
    this.clocks = clocks;
    this.shared = shared;
  }

  add(source: FormulaSource, site: Site): BattleFormula {
    const formula = new BattleFormula(source, site, this);
    this.all.push(formula);
    return formula;
  }

  isBuiltIn(name: string): boolean {
    return this.namesFor("result").has(name);
  }

  /** `used` collects the shared formulas that have gone into the outermost one so far. */
  compile(source: FormulaSource, path: Path, kind: FormulaKind, used: string[] = []): Compiled {
    const builtIn = this.namesFor(kind);
    const parts: Compiled[] = [];
    const get = (name: string): Name<Scope> | undefined => {
      const shared = own(this.shared, name);
      if (shared === undefined || builtIn.has(name)) return builtIn.get(name);
      if (used.push(name) > SHARED_USE_LIMIT) {
        const message = `${describeValue(name)} names itself, or shared formulas are used over 100 times in one.`;
        fail("limit_exceeded", ["formulas", name], message);
      }
      const part = this.compile(shared, ["formulas", name], kind, used);
      parts.push(part);
      return part.evaluate;
    };
    const keys = () => new Set([...builtIn.keys(), ...Object.keys(this.shared)]).keys();
    const formula = compileFormula(source, { get, keys }, path, KINDS[kind]);
    const reads = formula.reads.filter((name) => builtIn.has(name));
    return {
      ...formula,
      reads: [...reads, ...parts.flatMap((part) => part.reads)],
      rolls: formula.rolls || parts.some((part) => part.rolls),
      texts: [formula.text, ...parts.flatMap((part) => part.texts)],
    };
  }

  private namesFor(kind: FormulaKind): Map<string, Name<Scope>> {
    const known = this.names[kind];
    if (known) return known;
    const reads: readonly string[] = KINDS[kind].reads;
    const names = new Map<string, Name<Scope>>();
    for (const [name, slot] of Object.entries(this.clocks))
      names.set(name, ({ state }) => state.get(slot));
    if (reads.includes("hit")) names.set("hit", ({ hit }) => hit);
    if (reads.includes("damage")) names.set("damage", ({ damage }) => damage);
    this.addFighter(names, "actor", true);
    if (reads.includes("target")) this.addFighter(names, "target", false);
    this.names[kind] = names;
    return names;
  }

  private addFighter(names: Map<string, Name<Scope>>, prefix: string, isActor: boolean): void {
    const who = (scope: Scope): Combatant => (isActor ? scope.actor : scope.target);
    names.set(`${prefix}.hp`, (scope) => scope.state.get(who(scope).hp));
    names.set(`${prefix}.hpMax`, (scope) => who(scope).hpMax);
    this.ruleset.stats.forEach((stat, index) => {
      names.set(`${prefix}.${stat}`, (scope) => who(scope).statIn(scope.state, index));
    });
    this.ruleset.statuses.forEach(([status], index) => {
      names.set(`${prefix}.status.${status}`, (scope) =>
        Number(scope.state.get(who(scope).statuses[index] as number) !== 0),
      );
    });
  }
}
