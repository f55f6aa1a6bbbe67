// An enemy's action patterns, as the weights of its moves.
import type { FormulaText } from "../format/move.js";
import type { Battler } from "./battlers.js";
import type { EnemyAction, Skill } from "./entries.js";
import type { Fight } from "./fight.js";
import { limitsOf } from "./moves.js";
import { identifier, sum } from "./writing.js";

/** The engine drops an action that is rated this far under the highest that it could take. */
const RATING_WINDOW = 3;

const CONDITION = { turn: 1, hp: 2, mp: 3, state: 4, partyLevel: 5, switch: 6 } as const;

const FALLEN_SCOPES = [9, 10];

/** An action that the enemy may take. Its conditions are joined by "and", so none is "always". */
interface Pattern {
  readonly skill: Skill;
  readonly rating: number;
  readonly conditions: readonly string[];
  /** Those, and what the skill itself needs. */
  readonly needs: readonly string[];
}

/** The weight of each skill by its id, and that of doing nothing where no action may be left. */
export function weightsOf(
  fight: Fight,
  enemy: Battler,
): { bySkill: Map<number, FormulaText>; idle: FormulaText } {
  const all = enemy.actions.flatMap((action) => patternOf(fight, enemy, action) ?? []);
  const floor = Math.max(
    0,
    ...all.filter(({ needs }) => needs.length === 0).map(({ rating }) => rating),
  );
  const patterns = all.filter(({ rating }) => rating > floor - RATING_WINDOW);
  const above = patterns
    .filter(({ rating, skill }) => rating > floor && !FALLEN_SCOPES.includes(skill.scope))
    .sort((a, b) => b.rating - a.rating);
  const steps = above.map(({ needs, rating }) => `${needs.join(" and ")} ? ${rating} : `);
  const { id, name } = enemy.source[1];
  const top = fight.share(
    `topRating${identifier(name)}_${id}`,
    steps.length > 0 ? steps.join("") + floor : floor,
  );

  const bySkill = new Map<number, FormulaText>();
  for (const { skill, rating, conditions } of patterns) {
    const lead = rating + RATING_WINDOW;
    const weight = typeof top === "number" ? lead - top : `max(${lead} - ${top}, 0)`;
    const term = conditions.length > 0 ? `(${conditions.join(" and ")} ? ${weight} : 0)` : weight;
    bySkill.set(skill.id, sum(bySkill.get(skill.id) ?? 0, term));
  }
  return { bySkill, idle: floor > 0 ? 0 : `${top} == 0` };
}

function patternOf(fight: Fight, enemy: Battler, action: EnemyAction): Pattern | undefined {
  const skill = enemy.skills.find(({ id }) => id === action.skillId);
  const conditions = conditionsOf(fight, enemy, action);
  if (!skill || !conditions) return undefined;
  const { when, cost = {} } = limitsOf(fight, skill);
  const prices = Object.entries(cost).map(([stat, price]) =>
    typeof price === "number" ? `actor.${stat} >= ${price}` : `actor.${stat} >= floor(${price})`,
  );
  const needs = [...conditions, ...prices, ...(when ? [`${when}`] : [])];
  if (FALLEN_SCOPES.includes(skill.scope)) {
    fight.leftOut.add(
      `${enemy.source[1].name} can waste a turn on ${skill.name} while no ally has fallen.`,
    );
    needs.push("true");
  }
  return { skill, rating: action.rating, conditions, needs };
}

/** Undefined for a condition that never holds in this fight. */
function conditionsOf(fight: Fight, enemy: Battler, action: EnemyAction): string[] | undefined {
  const { conditionType, conditionParam1: first, conditionParam2: second } = action;
  const always = (holds: boolean): string[] | undefined => (holds ? [] : undefined);
  const within = (gauge: string): string[] => [
    ...(first > 0 ? [`${fight.read("actor", gauge)} >= ${first} * actor.${gauge}Max`] : []),
    ...(second < 1 ? [`${fight.read("actor", gauge)} <= ${second} * actor.${gauge}Max`] : []),
  ];
  switch (conditionType) {
    case CONDITION.turn:
      return turnConditions(first, second, fight.isMz);
    case CONDITION.hp:
      return within("hp");
    case CONDITION.mp:
      return fight.paramOf(enemy, 1) > 0 ? within("mp") : always(first <= 0);
    case CONDITION.state:
      return fight.states.has(first) ? [`${fight.hasState("actor", first)}`] : undefined;
    case CONDITION.partyLevel:
      return always(fight.battlers.some(({ level = 0 }) => level >= first));
    case CONDITION.switch:
      return always(fight.isSwitchOn(first));
    default:
      return [];
  }
}

/** Enemies choose before the turn is counted. MZ allows for that, and in MV the first is turn 0. */
function turnConditions(start: number, period: number, isMz: boolean): string[] {
  const offset = isMz ? 0 : 1;
  if (period === 0) return [`round == ${start + offset}`];
  const firstRound = (start || period) + offset;
  return [
    ...(firstRound > period ? [`round >= ${firstRound}`] : []),
    ...(period > 1 ? [`round % ${period} == ${firstRound % period}`] : []),
  ];
}
