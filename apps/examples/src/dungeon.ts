// A tiny dungeon: room-spawner fills each room, and combat-ai decides whom each enemy attacks.
import {
  createRng,
  defineTargeting,
  explainPick,
  type Focus,
  pickTarget,
  recordHit,
} from "@oddsmith/combat-ai";
import { defineTable, type EnemyOf, roomOdds, spawnRoom } from "@oddsmith/room-spawner";

interface Hero {
  name: string;
  armor: number;
  damage: number;
  life: number;
  maxLife: number;
}

const crypt = defineTable({
  count: { min: 2, max: 4 },
  types: {
    rat: { weight: 3, stats: { health: 3, damage: 2 } },
    ghoul: { weight: 2, cap: 1, stats: { health: 9, damage: 5 } },
  },
});

type Monster = EnemyOf<typeof crypt>;

const targeting = defineTargeting<Hero, Monster>({
  id: (hero) => hero.name,
  def: (hero) => hero.armor,
  hp: (hero) => hero.life,
  hpMax: (hero) => hero.maxLife,
  terms: {
    scent: (hero, monster) => (monster.type === "ghoul" && hero.life < hero.maxLife ? 10 : 0),
  },
});

const seed = process.argv[2] ?? "1";
const rng = createRng(seed);
const party: Hero[] = [
  { name: "Bram", armor: 14, damage: 3, life: 36, maxLife: 36 },
  { name: "Mira", armor: 6, damage: 4, life: 18, maxLife: 18 },
];

const standing = () => party.filter((hero) => hero.life > 0);
const living = (monsters: Monster[]) => monsters.filter((monster) => !monster.dead);
const percent = (chance: number) => `${Math.round(chance * 100)}%`;

function heroesAttack(monsters: Monster[]): void {
  for (const hero of standing()) {
    const [monster] = living(monsters);
    if (!monster) return;
    monster.health -= hero.damage;
    monster.dead = monster.health <= 0;
    if (monster.dead) console.log(`  ${hero.name} kills a ${monster.type}.`);
  }
}

function monsterAttacks(monster: Monster, focus: Focus): Focus {
  const decision = pickTarget(party, targeting, { rng, focus, context: monster });
  const hero = decision.target;
  if (!hero) return focus;
  hero.life = Math.max(0, hero.life - monster.damage);
  const chance = explainPick(decision).candidates.find(({ id }) => id === hero.name)?.chance ?? 0;
  console.log(
    `  A ${monster.type} picks ${hero.name} (${percent(chance)}), who has ${hero.life} left.`,
  );
  return recordHit(focus, hero.name);
}

console.log(`A room holds ${roomOdds(crypt).types.ghoul.mean.toFixed(2)} ghouls on average.`);
for (const id of ["hall", "ossuary", "vault"]) {
  if (standing().length === 0) break;
  const { enemies } = spawnRoom(crypt, { seed, id }).room;
  console.log(`The ${id}: ${enemies.map(({ type }) => type).join(", ")}`);

  let focus: Focus = {};
  while (standing().length > 0 && living(enemies).length > 0) {
    heroesAttack(enemies);
    for (const monster of living(enemies)) focus = monsterAttacks(monster, focus);
  }
}
console.log(standing().length > 0 ? "The party walks out." : "The party has fallen.");
