// How an enemy sees the players: its profile's settings and formulas, and the game's own rules.
import type { Path } from "@oddsmith/validation";
import { completeProfile } from "../profile/define.js";
import type { Profile } from "../profile/profile.js";
import type { Reader, Targeting } from "../targeting/types.js";
import type { Battle } from "./battle.js";
import type { Combatant } from "./combatant.js";
import { type BattleFormula, type Compile, formulaAt, scopeOf } from "./formulas.js";
import type { EnemyTurn } from "./rules.js";
import { pathOf, type Setup, sinceVersion2 } from "./setup.js";
import { memberOf, viewOf } from "./snapshot.js";
import type { Encounter, Enemy, PickFormulas, Player } from "./types.js";

/** The context of a pick. `turn` is the same for a game's code, and is made when that needs it. */
export interface Picking {
  readonly battle: Battle;
  readonly actor: Combatant;
  turn?: EnemyTurn;
}

type PickReader<Value> = Reader<Combatant, Picking, Value>;

/** The profile that an enemy follows, and where it was written. */
export interface PlacedProfile {
  readonly profile: Profile;
  readonly formulas: PickFormulas;
  readonly path: Path;
}

export function profileOf(base: Encounter, enemy: Combatant): PlacedProfile {
  const own = sinceVersion2(base, (enemy.member as Enemy).profile);
  if (own === undefined)
    return { profile: base.profile, formulas: base.profile, path: ["profile"] };
  const formulas = typeof own === "string" ? {} : own;
  return { profile: completeProfile(own), formulas, path: [...pathOf(base, enemy), "profile"] };
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>> | undefined,
  change: (value: From, key: string) => To,
): Record<string, To> | undefined {
  if (!record) return undefined;
  return Object.fromEntries(Object.entries(record).map(([key, it]) => [key, change(it, key)]));
}

/** A profile's `weight` and `terms`, as readers. */
export function compileProfile(
  { formulas, path }: PlacedProfile,
  compile: Compile,
): { weight?: PickReader<number>; terms?: Record<string, PickReader<number>> } {
  const weight = compile({ owner: formulas, key: "weight", path, kind: "choice" });
  const owner = formulas.terms as object;
  const terms = mapValues(formulas.terms, (_, key) =>
    reading(compile({ owner, key, path: [...path, "terms"], kind: "choice" }) as BattleFormula),
  );
  return { weight: weight && reading(weight), terms };
}

function reading(formula: BattleFormula): PickReader<number> {
  return (target, { battle, actor }) => formula.evaluate(scopeOf(battle, actor, target));
}

function asking<Value>(rule: Reader<Player, EnemyTurn, Value>): PickReader<Value> {
  return (target, picking) => {
    picking.turn ??= turnOf(picking);
    return rule(memberOf(picking.battle, target) as Player, picking.turn);
  };
}

function turnOf({ battle, actor }: Picking): EnemyTurn {
  const view = viewOf(battle);
  return {
    enemy: memberOf(battle, actor) as Enemy,
    get encounter() {
      return view();
    },
  };
}

function buildTargeting({ base, rules }: Setup, enemy: Combatant): Targeting<Combatant, Picking> {
  const placed = profileOf(base, enemy);
  const { weight, terms } = compileProfile(placed, (site) => formulaAt(base, site));
  const { distance, exclude, terms: inCode } = rules.targeting ?? {};
  return {
    id: (target) => target.id,
    def: (target) => target.def,
    hp: (target, { battle }) => battle.hpOf(target),
    hpMax: (target) => target.hpMax,
    line: (target) => (target.member as Player).line,
    distance: distance ? asking(distance) : (target) => (target.member as Player).distance,
    hasFled: (target) => target.hasFled,
    untargetable: (target) => target.isUntargetable,
    taunting: (target) => target.taunt,
    exclude: mapValues(exclude, asking),
    terms: inCode ? { ...terms, ...mapValues(inCode, asking) } : terms,
    weight,
    profile: placed.profile,
  };
}

export function targetingOf(setup: Setup, enemy: Combatant): Targeting<Combatant, Picking> {
  const targeting = setup.targetings[enemy.index] ?? buildTargeting(setup, enemy);
  setup.targetings[enemy.index] = targeting;
  return targeting;
}
