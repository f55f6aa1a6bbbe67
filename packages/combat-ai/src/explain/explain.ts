import { checkOptions } from "@oddsmith/validation";
import { reject } from "../guards.js";
import { chancesOf } from "../targeting/integral.js";
import { addUpScores, builtInTerms, type Lineup, readLineup } from "../targeting/lineup.js";
import type { Decision, Trace } from "../targeting/pick.js";
import { rankChances, rankOrder } from "../targeting/ranks.js";
import type { SituationArgument, Targeting } from "../targeting/types.js";

/** Why an eligible target has its chance. */
export interface Candidate {
  readonly id: string;
  /** Points by term: `def`, `position`, `finisher`, `focus`, or else `weight`, and then the game's own. */
  readonly terms: Readonly<Record<string, number>>;
  /** The sum of the terms. */
  readonly score: number;
  /** The exact chance of being picked, before any draw. */
  readonly chance: number;
}

/** A candidate after the draws. */
export interface RankedCandidate extends Candidate {
  readonly noise: number;
  /** The score with its noise. */
  readonly total: number;
  /** From 1, by `total`. */
  readonly rank: number;
  /** The chance that the last draw would choose this rank. */
  readonly rankChance: number;
}

/** A target that was left out. */
export interface Exclusion {
  readonly id: string;
  /** `defeated`, `fled`, `untargetable`, `out_of_reach`, `taunt`, or a rule of the game's own. */
  readonly reason: string;
}

/** The odds of the next pick with their reasons, as plain JSON. Lists are in input order. */
export interface OddsExplanation {
  /** By `weight`, each score is a weight. There is no noise, and `rankChance` is the `chance`. */
  readonly pickBy: "rank" | "weight";
  readonly candidates: readonly Candidate[];
  readonly excluded: readonly Exclusion[];
}

/** Why a pick fell as it did. */
export interface PickExplanation extends OddsExplanation {
  /** The id of the chosen target, or `null` if none was eligible. */
  readonly picked: string | null;
  readonly candidates: readonly RankedCandidate[];
}

function explainLineup(lineup: Lineup, customTerms: object = {}): OddsExplanation {
  const { ids, reasons, points, scores } = lineup;
  const names = [...builtInTerms(lineup.isWeighted), ...Object.keys(customTerms)];
  const chances = chancesOf(lineup);
  const candidates: Candidate[] = [];
  const excluded: Exclusion[] = [];
  ids.forEach((id, index) => {
    const reason = reasons[index];
    if (reason) {
      excluded.push({ id, reason });
      return;
    }
    // `|| 0` turns -0, which JSON cannot hold, into 0.
    const terms = names.map((name, term) => [name, points[term * ids.length + index] || 0]);
    candidates.push({
      id,
      terms: Object.fromEntries(terms),
      score: scores[index] as number,
      chance: chances[index] as number,
    });
  });
  return { pickBy: lineup.isWeighted ? "weight" : "rank", candidates, excluded };
}

/** Each target's score terms and exact chance for the next pick, and who is left out and why. */
export function explainOdds<T, C>(
  targets: readonly T[],
  targeting: Targeting<T, C>,
  ...[situation]: SituationArgument<C>
): OddsExplanation {
  if (situation !== undefined) checkOptions(situation, ["focus", "context"]);
  return explainLineup(readLineup(targets, targeting, situation), targeting.terms);
}

/** Says why `pickTarget` chose as it did. It draws nothing, and later changes do not affect it. */
export function explainPick(decision: Decision<unknown>): PickExplanation {
  const trace = decision?.trace as Trace | undefined;
  if (!trace?.lineup) return reject(["decision"], "the result of pickTarget", decision);
  return explainTrace(trace);
}

export function explainTrace({ lineup, terms, chosen }: Trace): PickExplanation {
  const beforeNoise = addUpScores({ ...lineup, scores: [] });
  const { pickBy, candidates, excluded } = explainLineup(beforeNoise, terms);

  const chances = rankChances(lineup.profile.rankWeights, lineup.eligible);
  const totals = lineup.scores.filter((_, index) => !lineup.reasons[index]);
  const order = rankOrder(totals);
  const ranked = candidates.map((candidate, index) => {
    const total = totals[index] as number;
    const rank = order.indexOf(index);
    const noise = total - candidate.score;
    const rankChance = lineup.isWeighted ? candidate.chance : (chances[rank] ?? 0);
    return { ...candidate, noise, total, rank: rank + 1, rankChance };
  });
  return { picked: lineup.ids[chosen] ?? null, pickBy, candidates: ranked, excluded };
}
