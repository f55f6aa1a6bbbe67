import { compileFormula, type Formula, type FormulaSource, type Name } from "@oddsmith/formula";
import { describeValue, fail, type Path } from "@oddsmith/validation";
import type { Battle } from "./battle.js";
import { type Combatant, statOf } from "./combatant.js";
import type { Encounter } from "./types.js";

/** What a formula reads. `hit` and `damage` are filled in as a move is resolved. */
export interface Scope {
  readonly battle: Battle;
  readonly actor: Combatant;
  readonly target: Combatant;
  hit: number;
  damage: number;
}

export type BattleFormula = Formula<Scope>;

export function scopeOf(battle: Battle, actor: Combatant, target: Combatant): Scope {
  return { battle, actor, target, hit: 1, damage: 0 };
}

/** What each kind of formula may do, besides reading `actor`, `round` and `phase`. */
const KINDS = {
  initiative: { mayRoll: true, reads: [] },
  choice: { mayRoll: false, reads: ["target"] },
  hit: { mayRoll: true, reads: ["target"] },
  damage: { mayRoll: true, reads: ["target", "hit"] },
  result: { mayRoll: true, reads: ["target", "hit", "damage"] },
} as const;

/** A formula where its author wrote it: in the field `key` of `owner`, which lies at `path`. */
export interface Site {
  readonly owner: object;
  readonly key: string;
  readonly path: Path;
  readonly kind: keyof typeof KINDS;
}

/** Gives the formula at a site, or nothing if the field is absent. */
export type Compile = (site: Site) => BattleFormula | undefined;

function statReader(stat: string, who: (scope: Scope) => Combatant): Name<Scope> {
  if (stat === "hp") return (scope) => scope.battle.hpOf(who(scope));
  if (stat === "atk") return (scope) => who(scope).atk;
  if (stat === "def") return (scope) => who(scope).def;
  return (scope) => {
    const { id, member } = who(scope);
    return statOf(member, stat) ?? fail("unknown_name", [], lacking(id, stat));
  };
}

export function lacking(id: string, stat: string): string {
  return `The monster of ${describeValue(id)} has no number ${describeValue(stat)}.`;
}

function namesOf({ players, enemies }: Encounter, kind: Site["kind"]): Map<string, Name<Scope>> {
  const reads: readonly string[] = KINDS[kind].reads;
  const names = new Map<string, Name<Scope>>([
    ["round", ({ battle }) => battle.round],
    ["phase", ({ battle }) => battle.phase],
  ]);
  if (reads.includes("hit")) names.set("hit", ({ hit }) => hit);
  if (reads.includes("damage")) names.set("damage", ({ damage }) => damage);
  const fields = [...players, ...enemies].flatMap(({ monster }) => Object.entries(monster));
  for (const [stat, value] of fields) {
    if (typeof value !== "number") continue;
    names.set(`actor.${stat}`, statReader(stat, actorOf));
    if (reads.includes("target")) names.set(`target.${stat}`, statReader(stat, targetOf));
  }
  return names;
}

const actorOf = ({ actor }: Scope): Combatant => actor;
const targetOf = ({ target }: Scope): Combatant => target;

/**
 * A battle is plain data, and cannot hold its compiled formulas. They are kept here for as long as
 * the object that has their text lives, and are compiled again if that text changes.
 */
const compiled = new WeakMap<object, Map<string, { source: unknown; formula: BattleFormula }>>();

export function formulaAt(encounter: Encounter, site: Site): BattleFormula | undefined {
  const { owner, key, path, kind } = site;
  const source = (owner as Record<string, FormulaSource | undefined>)[key];
  if (source === undefined) return undefined;
  const ofOwner = compiled.get(owner) ?? new Map();
  const known = ofOwner.get(key);
  if (known?.source === source) return known.formula;
  const formula = compileFormula(source, namesOf(encounter, kind), [...path, key], KINDS[kind]);
  compiled.set(owner, ofOwner.set(key, { source, formula }));
  return formula;
}
