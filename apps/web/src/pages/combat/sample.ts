import * as combat from "@oddsmith/combat-ai";

type Hero = { name: string; armor: number; life: number; healed: number };
declare const party: Hero[];

const ogre = combat.defineTargeting<Hero>({
  id: (hero) => hero.name,
  def: (hero) => hero.armor,
  hp: (hero) => hero.life,
  hpMax: () => 100,
  terms: { threat: (hero) => hero.healed / 2 },
  profile: "boss",
});

const decision = combat.pickTarget(party, ogre, { rng: combat.createRng(1) });
console.log(decision.target, combat.explainPick(decision));
console.log(combat.pickOdds(party, ogre));
