import * as combat from "@oddsmith/combat-ai";

const party = [
  { name: "knight", armor: 14, life: 100 },
  { name: "rogue", armor: 11, life: 35 },
  { name: "cleric", armor: 8, life: 90 },
];

const ogre = combat.defineTargeting<(typeof party)[number]>({
  id: (hero) => hero.name,
  def: (hero) => hero.armor,
  hp: (hero) => hero.life,
  hpMax: () => 100,
});

const rng = combat.createRng(1);
const decision = combat.pickTarget(party, ogre, { rng }); // run
combat.explainPick(decision); // explain
combat.pickOdds(party, ogre); // predict
