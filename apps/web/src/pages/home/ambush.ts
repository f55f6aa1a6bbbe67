import {
  createRng,
  defineTargeting,
  explainPick,
  type PickExplanation,
  pickTarget,
} from "@oddsmith/combat-ai";

export type HeroName = "knight" | "rogue" | "cleric";

export interface Hero {
  readonly name: HeroName;
  readonly armor: number;
  /** Out of 100. */
  readonly life: number;
}

export const PARTY: readonly Hero[] = [
  { name: "knight", armor: 14, life: 100 },
  { name: "rogue", armor: 11, life: 35 },
  { name: "cleric", armor: 8, life: 90 },
];

export const SEED = 1;

const ogre = defineTargeting<Hero>({
  id: (hero) => hero.name,
  def: (hero) => hero.armor,
  hp: (hero) => hero.life,
  hpMax: () => 100,
});

export interface Ambushes {
  /** Whom the ogre picked in each ambush. */
  readonly picked: readonly (Hero | null)[];
  readonly last: PickExplanation;
}

/** Plays the ogre's first attack `count` times over, from one seed. */
export function playAmbushes(party: readonly Hero[], count: number): Ambushes {
  const options = { rng: createRng(SEED) };
  const earlier = Array.from({ length: count - 1 }, () => pickTarget(party, ogre, options).target);
  const last = pickTarget(party, ogre, options);
  return { picked: [...earlier, last.target], last: explainPick(last) };
}
