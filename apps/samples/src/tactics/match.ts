// A match model just large enough to show what familiarity's modifiers do.
import { explore, type Model, predict, settingsOf } from "@oddsmith/analysis";
import { type Chance, createRng, oddsOf, type Seed, sampling } from "@oddsmith/chance";
import {
  type ClubExperience,
  type MatchModifiers,
  matchModifiers,
  type Slot,
} from "@oddsmith/tactics-familiarity";

/** What the model knows of a team. Both figures are from 0 to 1. */
export interface MatchSide {
  readonly strength: number;
  readonly familiarity: number;
  /** Whose settings give the modifiers their ranges. */
  readonly club?: ClubExperience;
}

export interface Goal {
  readonly minute: number;
  readonly side: "home" | "away";
  /** Whether it came from the other side losing the ball in a dangerous place. */
  readonly fromTurnover: boolean;
}

export interface MatchResult {
  readonly home: number;
  readonly away: number;
  readonly goals: readonly Goal[];
}

/** The home side's chances. Playing at home is no advantage here. */
export interface MatchOdds {
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
}

type Sides = Readonly<Record<Goal["side"], MatchModifiers & { readonly power: number }>>;

/** A match is this many spells of possession. */
const SPELLS = 45;
const MINUTES_A_SPELL = 2;
const TURNOVER = 0.06;
const TURNOVER_SCORED = 0.25;
const ATTACK_SCORED = 0.048;
/** However uneven the sides, most attacks fail. */
const BEST_ATTACK = 0.3;
/** How steeply strength tells, both in who has the ball and in what they do with it. */
const STRENGTH_SLOPE = 3;

/** Room for every lead that a match can come to, so its odds are always exact. */
const EFFORT = { stateLimit: 2 * SPELLS + 1, samples: 1, stepLimit: SPELLS };

const LINE_UP_SIZE = 11;
const BEST_ATTRIBUTES = 5;
const UNRATED = 0.7;

function prepare(home: MatchSide, away: MatchSide): Sides {
  const side = ({ strength, familiarity, club }: MatchSide): Sides["home"] => ({
    // Exponential, so that a gap in strength is worth the same in any division.
    power: Math.exp(strength * STRENGTH_SLOPE),
    ...matchModifiers(familiarity, club),
  });
  return { home: side(home), away: side(away) };
}

/** One spell of possession, and its goal if it has one. Playing and the odds both run this. */
function spell(sides: Sides, chance: Chance): Omit<Goal, "minute"> | undefined {
  const hold = ({ power, passing }: Sides["home"]): number => power * passing;
  const isHome = chance.flip(hold(sides.home) / (hold(sides.home) + hold(sides.away)));
  const [attack, defense] = isHome ? (["home", "away"] as const) : (["away", "home"] as const);

  if (chance.flip(TURNOVER * sides[attack].dangerousTurnovers)) {
    const scored = chance.flip(TURNOVER_SCORED * sides[defense].execution);
    return scored ? { side: defense, fromTurnover: true } : undefined;
  }
  const quality = Math.min(
    (ATTACK_SCORED * sides[attack].power) / sides[defense].power,
    BEST_ATTACK,
  );
  const scored = chance.flip(quality * sides[attack].execution);
  return scored ? { side: attack, fromTurnover: false } : undefined;
}

export function playMatch(home: MatchSide, away: MatchSide, seed: Seed): MatchResult {
  const sides = prepare(home, away);
  const chance = sampling(createRng(seed));
  const goals: Goal[] = [];
  for (let index = 1; index <= SPELLS; index++) {
    const goal = spell(sides, chance);
    if (goal) goals.push({ minute: index * MINUTES_A_SPELL, ...goal });
  }
  const homeGoals = goals.filter(({ side }) => side === "home").length;
  return { home: homeGoals, away: goals.length - homeGoals, goals };
}

/** The exact odds of `playMatch`. */
export function matchOdds(home: MatchSide, away: MatchSide): MatchOdds {
  const sides = prepare(home, away);
  const swings = { home: 1, away: -1, neither: 0 };
  const swing = oddsOf((chance) => swings[spell(sides, chance)?.side ?? "neither"]);
  // A state is the home side's lead, and each spell is a period.
  const model: Model<number, null> = {
    start: () => 0,
    actions: () => [null],
    step: (lead, _, chance) => lead + chance.pick(swing),
    key: (lead) => lead,
  };
  const horizon = { periods: SPELLS, endsPeriod: () => true };
  const { chanceOf } = predict(explore(model, settingsOf({}, EFFORT), horizon));
  return {
    win: chanceOf((lead) => lead > 0),
    draw: chanceOf((lead) => lead === 0),
    loss: chanceOf((lead) => lead < 0),
  };
}

/** A player is as good as his best attributes, and a place that nobody fills counts for nothing. */
export function strengthOf(slots: readonly Slot[]): number {
  const ratings = slots.flatMap(({ player }) => {
    if (!player) return [];
    const values: number[] = Object.values(player.attributes ?? {}).filter(Number.isFinite);
    const best = values.sort((a, b) => b - a).slice(0, BEST_ATTRIBUTES);
    return best.length > 0 ? sum(best) / best.length : UNRATED;
  });
  return sum(ratings) / Math.max(ratings.length, LINE_UP_SIZE);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
