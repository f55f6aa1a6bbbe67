// The amount that a skill or an item deals or heals.
import type { FormulaText } from "../format/move.js";
import type { Battler } from "./battlers.js";
import { EX_PARAMS, idsOf, PARAMS, SP_PARAMS, TRAIT, type Usable } from "./entries.js";
import type { Fight, Who } from "./fight.js";
import { translateScript, Untranslatable, type Vocabulary } from "./javascript.js";
import { type Holder, refuse } from "./project.js";
import { product } from "./writing.js";

/** A skill or an item in the hands of one battler. */
export interface Use {
  readonly fight: Fight;
  readonly user: Battler;
  readonly usable: Usable;
  readonly source: Holder;
}

export const HIT_TYPE = { certain: 0, physical: 1, magical: 2 } as const;
export const DAMAGE_TYPE = {
  hp: 1,
  mp: 2,
  recoverHp: 3,
  recoverMp: 4,
  drainHp: 5,
  drainMp: 6,
} as const;

/** The scopes up to this one aim at the other side. */
export const LAST_FOE_SCOPE = 6;

/** The engine's whole chain: the formula, the rates, a critical, the variance and guarding. */
export function amountOf(use: Use): FormulaText {
  const { fight, usable } = use;
  const { type, variance, critical } = usable.damage;
  const isRecovery = type === DAMAGE_TYPE.recoverHp || type === DAMAGE_TYPE.recoverMp;
  const base = formulaOf(use);
  const rated = product(
    /^[\d.]+$/.test(base) ? Number(base) : `max(${base}, 0)`,
    elementRateOf(use),
    usable.hitType === HIT_TYPE.physical ? fight.trait("target", "pdr") : 1,
    usable.hitType === HIT_TYPE.magical ? fight.trait("target", "mdr") : 1,
    isRecovery ? fight.trait("target", "rec") : 1,
    critical ? criticalOf(fight) : 1,
  );
  const varied = variance > 0 && rated !== 0 ? `vary(${rated}, ${variance / 100})` : rated;
  const guard = isRecovery || varied === 0 ? 1 : guardOf(fight);
  if (guard !== 1) return `round(${varied} / ${guard})`;
  return typeof varied === "number" ? Math.round(varied) : `round(${varied})`;
}

function criticalOf(fight: Fight): FormulaText {
  const [rate, evasion] = [fight.trait("actor", "cri"), fight.trait("target", "cev")];
  const chance = product(rate, evasion === 0 ? 1 : `(1 - ${evasion})`);
  return chance === 0 ? 1 : fight.share("critical", `chance(${chance}) ? 3 : 1`);
}

function guardOf(fight: Fight): FormulaText {
  const guarding = fight.trait("target", "guarding");
  if (guarding === 0) return 1;
  return fight.share("guard", `${guarding} ? ${product(2, fight.trait("target", "grd"))} : 1`);
}

/** An id under 0 stands for the elements of the user's plain attack, of which the best counts. */
function elementRateOf({ fight, user, usable }: Use): FormulaText {
  const { elementId } = usable.damage;
  const elements = elementId < 0 ? idsOf(user.traits, TRAIT.attackElement) : [elementId];
  const rates = [...new Set(elements.map((id) => fight.elementRate("target", id)))];
  return rates.length > 1 ? `max(${rates.join(", ")})` : (rates[0] ?? 1);
}

function formulaOf(use: Use): string {
  const { fight, usable, source } = use;
  try {
    const { formula, sideEffects } = translateScript(`${usable.damage.formula}`, vocabularyOf(use));
    for (const code of sideEffects)
      fight.leftOut.add(`The formula of ${usable.name} has a side effect: ${code}`);
    return formula;
  } catch (error) {
    if (error instanceof Untranslatable)
      refuse(source, `has a formula that cannot be translated, for ${error.message}`);
    if (!(error instanceof SyntaxError)) throw error;
    fight.leftOut.add(
      `The formula of ${usable.name} is not valid JavaScript. It gives 0, as in the engine.`,
    );
    return "0";
  }
}

function vocabularyOf({ fight, user, usable }: Use): Vocabulary {
  const targetsActors = user.isActor === usable.scope > LAST_FOE_SCOPE;
  const isActor = { actor: user.isActor, target: targetsActors };
  return (name, id) => {
    const [, owner, property] = /^([ab])\._?(\w+)$/.exec(name) ?? [];
    if (property === undefined) return id === undefined ? undefined : gameValueOf(fight, name, id);
    const who = owner === "a" ? "actor" : "target";
    if (id !== undefined) return methodOf(fight, who, property, id);
    // An enemy has no level, unless a plugin gives it one.
    return property === "level" && !isActor[who] ? undefined : propertyOf(fight, who, property);
  };
}

function gameValueOf(fight: Fight, name: string, id: number): number | undefined {
  if (name === "v" || name === "$gameVariables.value") return fight.variable(id);
  return name === "$gameSwitches.value" ? Number(fight.isSwitchOn(id)) : undefined;
}

function methodOf(fight: Fight, who: Who, method: string, id: number): FormulaText | undefined {
  if (method === "isStateAffected") return fight.hasState(who, id);
  if (method === "elementRate") return fight.elementRate(who, id);
  return method === "stateRate" ? fight.stateRate(who, id) : undefined;
}

function propertyOf(fight: Fight, who: Who, name: string): FormulaText | undefined {
  const read = (stat: string): string => fight.read(who, stat);
  if (["hp", "mp", "tp", "level", "actorId", "enemyId"].includes(name)) return read(name);
  if (name === "mhp" || name === "mmp") return read(`${name.slice(1)}Max`);
  if (PARAMS.includes(name)) return fight.param(who, name);
  if (EX_PARAMS.includes(name) || SP_PARAMS.includes(name)) return fight.trait(who, name);
  if (name === "isActor" || name === "isEnemy")
    return `(${read(name === "isActor" ? "actorId" : "enemyId")} > 0)`;
  const [, gauge] = /^([hmt]p)Rate$/.exec(name) ?? [];
  return gauge && `(${read(gauge)} / max(${read(`${gauge}Max`)}, 1))`;
}
