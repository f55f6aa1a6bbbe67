// The formula. The picker, the explanation and the odds all start from the lineup made here.
// It keeps numbers in flat lists: an object for each target makes a pick nearly twice as slow.
import { reject } from "../guards.js";
import type { Profile } from "../profile/profile.js";
import {
  assertUniqueIds,
  checkPosition,
  checkStats,
  checkTargeting,
  rejectField,
} from "./checks.js";
import { applyCustomRules, brokenRule, excludeOlderTaunts } from "./exclusion.js";
import { checkedFocus, hitsOn } from "./focus.js";
import type { BattleLine, Focus, Targeting } from "./types.js";

/** A scored party. Each list follows the order of the targets. */
export interface Lineup {
  readonly profile: Profile;
  /** Whether the scores are weights, to be picked in proportion and not by rank. */
  readonly isWeighted: boolean;
  readonly ids: readonly string[];
  /** Why a target is left out, if it is. */
  readonly reasons: (string | undefined)[];
  /** The points of term `t` for target `i` are at `t * ids.length + i`. */
  readonly points: number[];
  /** Before noise. A target that is left out has `-Infinity`, which loses to every score. */
  readonly scores: number[];
  /** How many targets are not left out. */
  eligible: number;
  isTaunted: boolean;
}

/** The first terms of `Lineup.points`. The game's own follow them. */
export function builtInTerms(isWeighted: boolean): string[] {
  return isWeighted ? ["weight"] : ["def", "position", "finisher", "focus"];
}

/** Past this, rounding would swallow the noise, and the picks would stray from the odds. */
const SCORE_LIMIT = 1e9;

function focusTerm(hits: number, profile: Profile): number {
  return -hits * profile.focusPenalty;
}

export function readLineup<T, C>(
  targets: readonly T[],
  targeting: Targeting<T, C>,
  situation?: { readonly focus?: Focus | null; readonly context?: C },
): Lineup {
  checkTargeting(targeting);
  const { exclude, taunting, weight, terms } = targeting;
  const context = situation?.context as C;
  const lineup = readTargets(targets, targeting, checkedFocus(situation?.focus), context);
  if (exclude) applyCustomRules(targets, exclude, context, lineup.reasons);
  if (taunting) {
    lineup.isTaunted = excludeOlderTaunts(lineup.reasons, (index) =>
      taunting(targets[index] as T, context),
    );
  }
  if (weight) addTerms(lineup, targets, { weight }, context);
  else normalizeDef(lineup);
  if (terms) addTerms(lineup, targets, terms, context);
  return addUpScores(lineup);
}

/** Whether a taunt leaves no choice. A hit that was forced builds no focus. */
export function isForced({ isTaunted, eligible }: Lineup): boolean {
  return isTaunted && eligible === 1;
}

/** A lineup with no points yet, in which nobody is left out. */
export function createLineup(
  ids: readonly string[],
  profile: Profile,
  isWeighted: boolean,
): Lineup {
  const size = ids.length;
  return {
    profile,
    isWeighted,
    ids,
    reasons: new Array<string | undefined>(size),
    points: isWeighted ? [] : new Array<number>(4 * size),
    scores: new Array<number>(size),
    eligible: 0,
    isTaunted: false,
  };
}

/** Sets the built-in terms of one target. `health` is its part of full HP. DEF is left raw. */
export function setPoints(
  { profile, ids, points }: Lineup,
  index: number,
  def: number,
  health: number,
  line: BattleLine,
  distance: number,
  hits: number,
): void {
  const size = ids.length;
  const linePenalty = line === "back" ? profile.backLinePenalty : 0;
  points[index] = def;
  points[size + index] = profile.positionBonus - linePenalty - distance * profile.distancePenalty;
  points[2 * size + index] = Math.max(0, 1 - health) * profile.finisherWeight;
  points[3 * size + index] = focusTerm(hits, profile);
}

/** Computes what depends on one target alone. */
function readTargets<T, C>(
  targets: readonly T[],
  targeting: Targeting<T, C>,
  focus: Focus,
  context: C,
): Lineup {
  if (!Array.isArray(targets)) reject(["targets"], "a list", targets);
  const { profile } = targeting;
  const size = targets.length;
  const ids = new Array<string>(size);
  const lineup = createLineup(ids, profile, targeting.weight !== undefined);
  for (let index = 0; index < size; index++) {
    const target = targets[index] as T;
    if (target === undefined || target === null) rejectField(index, "id", "text", undefined);
    const id = targeting.id(target, context);
    const def = targeting.def(target, context);
    const hp = targeting.hp(target, context);
    const hpMax = targeting.hpMax(target, context);
    const line = targeting.line?.(target, context) ?? "front";
    const distance = targeting.distance?.(target, context) ?? 0;
    checkStats(index, id, def, hp, hpMax);
    checkPosition(index, line, distance);

    const hits = hitsOn(focus, id);
    ids[index] = id;
    lineup.reasons[index] =
      hp > 0
        ? brokenRule(
            targeting.hasFled?.(target, context),
            targeting.untargetable?.(target, context),
            distance,
            profile,
          )
        : "defeated";
    if (!lineup.isWeighted) setPoints(lineup, index, def, hp / hpMax, line, distance, hits);
  }
  assertUniqueIds(ids);
  return lineup;
}

/** Adds a row of points for each of some terms. */
export function addTerms<T, C>(
  { reasons, points }: Lineup,
  targets: readonly T[],
  terms: NonNullable<Targeting<T, C>["terms"]>,
  context: C,
): void {
  for (const name in terms) {
    const term = terms[name];
    for (let index = 0; index < targets.length; index++) {
      const value = reasons[index] ? 0 : (term?.(targets[index] as T, context) as number);
      if (!Number.isFinite(value)) rejectField(index, name, "a number", value);
      points.push(value);
    }
  }
}

/** Turns raw DEF into points, by where it lies in the range of the eligible targets. */
export function normalizeDef({ profile, reasons, points }: Lineup): void {
  let lowest = Infinity;
  let highest = -Infinity;
  for (let index = 0; index < reasons.length; index++) {
    if (reasons[index]) continue;
    const def = points[index] as number;
    if (def < lowest) lowest = def;
    if (def > highest) highest = def;
  }
  const range = Math.max(profile.minDefRange, highest - lowest);
  for (let index = 0; index < reasons.length; index++) {
    points[index] = (((points[index] as number) - lowest) / range) * profile.defWeight;
  }
}

/** Fills in `scores` and `eligible` from the points. */
export function addUpScores(lineup: Lineup): Lineup {
  const { reasons, points, scores } = lineup;
  lineup.eligible = 0;
  for (let index = 0; index < reasons.length; index++) {
    // Not a named constant: bundlers make those variables, and then every score is boxed.
    let score = -Infinity;
    if (!reasons[index]) {
      score = 0;
      for (let at = index; at < points.length; at += reasons.length) score += points[at] as number;
      if (!(Math.abs(score) <= SCORE_LIMIT)) {
        rejectField(index, "score", "a number within 1e9", score);
      }
      lineup.eligible += 1;
    }
    scores[index] = score;
  }
  return lineup;
}

/** Rescores a lineup as if its targets had taken these hits. */
export function setHits(lineup: Lineup, hits: readonly number[]): Lineup {
  if (lineup.isWeighted) return lineup;
  const { ids, points, profile } = lineup;
  for (let index = 0; index < ids.length; index++) {
    points[3 * ids.length + index] = focusTerm(hits[index] as number, profile);
  }
  return addUpScores(lineup);
}
