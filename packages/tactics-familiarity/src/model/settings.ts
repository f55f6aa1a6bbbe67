import {
  type NoFields,
  type StrategyFields,
  type Terms,
  termsOf,
  type Vocabulary,
} from "@oddsmith/tactic";

/** How the parts of a tactic add up. */
export interface Weights {
  /** Strategy's share of the overall figure, from 0 to 1. Formation has the rest. Default 0.65. */
  readonly strategy: number;
  /** Within formation: how many play in each sector. Default 0.3. */
  readonly sectors: number;
  /** Within formation: the exact shape. Default 0.3. */
  readonly shape: number;
  /** Within formation: the mean over its cells. Default 0.4. */
  readonly cells: number;
  /** Within strategy: what a core field weighs, where any other weighs 1. Default 2. */
  readonly core: number;
}

/** A modifier's values at a familiarity of 0 and of 1. */
interface ModifierEnds {
  readonly unfamiliar?: number;
  readonly mastered?: number;
}

/** How much familiarity matters in a match. `MODIFIER_RANGES` has the defaults. */
export interface ModifierSettings {
  /** The familiarity at which every modifier is 1. Default 0.75. */
  readonly neutral?: number;
  readonly execution?: ModifierEnds;
  readonly passing?: ModifierEnds;
  readonly dangerousTurnovers?: ModifierEnds;
}

/** How a club learns, and the game's vocabulary. Whatever is left out takes its default. */
export interface FamiliaritySettings<Fields extends StrategyFields = NoFields>
  extends Vocabulary<Fields> {
  /** The full matches that close half of the gap to 1. Default 5. */
  readonly halfLife?: number;
  /** The range that a feature starts in, fixed for each club. Default 0.05 to 0.15. */
  readonly baseline?: { readonly min: number; readonly max: number };
  readonly weights?: Partial<Weights>;
  /** What a training day is worth, in full matches. Default 0.25. */
  readonly trainingDay?: number;
  /** How far from a band's edge a slider takes credit from the next band, up to 16. Default 10. */
  readonly sliderReach?: number;
  /** The share that a feature loses for each match's worth of practice without it. Default 0.06. */
  readonly fade?: number;
  /** The days in which all exposure halves. Without it, time alone takes nothing away. */
  readonly decayHalfLife?: number;
  readonly modifiers?: ModifierSettings;
}

/** Settings with every default filled in. */
export interface LearningModel {
  readonly halfLife: number;
  readonly baseline: { readonly min: number; readonly max: number };
  readonly weights: Weights;
  readonly trainingDay: number;
  readonly sliderReach: number;
  readonly fade: number;
  /** The share of exposure that is left after a day. */
  readonly keptDaily: number;
  readonly terms: Terms;
}

export function modelOf(settings: FamiliaritySettings<StrategyFields>): LearningModel {
  const {
    halfLife = 5,
    trainingDay = 0.25,
    sliderReach = 10,
    fade = 0.06,
    decayHalfLife,
  } = settings;
  const { baseline = { min: 0.05, max: 0.15 }, weights = {} } = settings;
  const { strategy = 0.65, sectors = 0.3, shape = 0.3, cells = 0.4, core = 2 } = weights;
  return {
    halfLife,
    baseline,
    weights: { strategy, sectors, shape, cells, core },
    trainingDay,
    sliderReach,
    fade,
    keptDaily: decayHalfLife === undefined ? 1 : 2 ** (-1 / decayHalfLife),
    terms: termsOf(settings),
  };
}
