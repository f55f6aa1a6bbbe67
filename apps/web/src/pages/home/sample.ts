import * as combat from "@oddsmith/combat-ai";

const knight = { name: "knight", armor: 14, life: 100 };
const rogue = { name: "rogue", armor: 11, life: 35 };
const cleric = { name: "cleric", armor: 8, life: 90 };
const party = [knight, rogue, cleric];

const ogre = combat.defineTargeting<typeof knight>({
  id: (hero) => hero.name,
  def: (hero) => hero.armor,
  hp: (hero) => hero.life,
  hpMax: () => 100,
});

const decision = combat.pickTarget(party, ogre, { rng: combat.createRng(1) }); // run
combat.explainPick(decision); // explain
const odds = combat.pickOdds(party, ogre); // predict

console.log(...party.map(({ name }) => odds[name]?.toFixed(4)));
