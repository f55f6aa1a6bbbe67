// Fights with moves, each beside the tightest loop that we can write for it: no objects for moves,
// no checks, and no figure but the winner.
import type { Rng } from "@oddsmith/combat-ai";
import type { BattleDefinition } from "@oddsmith/combat-ai/encounter";
import { type Monster, monster } from "./plain-fights.js";

function roll(sides: number, rng: Rng): number {
  return 1 + Math.floor(rng() * sides);
}

/** The index of one of those with HP left, each as likely. */
function anyStanding(hp: readonly number[], rng: Rng): number {
  let standing = 0;
  for (const left of hp) if (left > 0) standing++;
  let skipped = Math.floor(rng() * standing);
  return hp.findIndex((left) => left > 0 && skipped-- === 0);
}

const isStanding = (hp: number): boolean => hp > 0;

const GUARDS = { atk: [9, 11, 8, 12, 10], def: [6, 4, 7, 3, 5], hp: [48, 36, 55, 30, 40] };
const RAIDERS = { atk: [14, 12, 15], def: [5, 3, 6], hp: [95, 70, 110] };

type Side = typeof GUARDS;

function monstersOf({ atk, def, hp }: Side): Monster[] {
  return hp.map((full, at) => monster(atk[at] as number, def[at] as number, full));
}

export const SKIRMISH: BattleDefinition = {
  kind: "group",
  profile: { weight: 1 },
  moves: { strike: { hit: 0.75, damage: "1d10 + actor.atk - target.def" } },
  players: monstersOf(GUARDS).map((monster, at) => ({
    playerId: `guard${at}`,
    monster,
    moves: ["strike"],
  })),
  enemies: monstersOf(RAIDERS).map((monster, at) => ({
    id: `raider${at}`,
    monster,
    moves: ["strike"],
  })),
};

/** Whether the party wins `SKIRMISH`. */
export function tightSkirmish(rng: Rng): boolean {
  const guards = GUARDS.hp.slice();
  const raiders = RAIDERS.hp.slice();
  const damage = (atk = 0, def = 0): number => (rng() < 0.75 ? roll(10, rng) + atk - def : 0);
  for (let foe = 0; ; ) {
    for (let at = 0; at < guards.length; at++) {
      if ((guards[at] as number) <= 0) continue;
      (raiders[foe] as number) -= damage(GUARDS.atk[at], RAIDERS.def[foe]);
      if ((raiders[foe] as number) <= 0 && ++foe === raiders.length) return true;
    }
    for (let at = foe; at < raiders.length; at++) {
      const target = anyStanding(guards, rng);
      (guards[target] as number) -= damage(RAIDERS.atk[at], GUARDS.def[target]);
      if (!guards.some(isStanding)) return false;
    }
  }
}

const HEROES = { atk: [14, 16, 9, 7], def: [12, 6, 8, 4], hp: [90, 55, 60, 42] };
const BEASTS = { atk: [18, 26], def: [4, 8], hp: [110, 330] };
const MANA = [0, 12, 25, 28];
const KITS = [["strike"], ["venom", "strike"], ["mend", "strike"], ["fireball", "strike"]];

export const PARTY_FIGHT: BattleDefinition = {
  kind: "group",
  profile: { weight: 1 },
  statuses: { poison: { rounds: 3, damage: 7 }, stun: { rounds: 2, skip: 0.5 } },
  moves: {
    strike: { hit: 0.85, damage: "1d8 + actor.atk - target.def" },
    venom: {
      when: "not target.status.poison",
      cost: { mp: 4 },
      hit: 0.85,
      damage: "1d6",
      inflict: { poison: 0.8 },
    },
    mend: { when: "target.hp < target.hpMax / 2", cost: { mp: 5 }, heal: "2d8 + 20" },
    fireball: { cost: { mp: 8 }, all: true, hit: 1, damage: "3d12" },
    slam: { hit: 0.85, damage: "1d8 + actor.atk - target.def", inflict: { stun: 0.3 } },
  },
  players: monstersOf(HEROES).map((monster, at) => ({
    playerId: `hero${at}`,
    monster: { ...monster, mp: MANA[at] },
    moves: KITS[at],
  })),
  enemies: monstersOf(BEASTS).map((monster, at) => ({
    id: `beast${at}`,
    monster,
    moves: ["slam"],
  })),
};

/** The hero under half of its HP with the least part of it left, or -1. */
function mostHurt(heroes: readonly number[]): number {
  let patient = -1;
  let least = 0.5;
  for (let at = 0; at < heroes.length; at++) {
    const health = (heroes[at] as number) / (HEROES.hp[at] as number);
    if (health <= 0 || health >= least) continue;
    patient = at;
    least = health;
  }
  return patient;
}

class TightPartyFight {
  private readonly heroes = HEROES.hp.slice();
  private readonly beasts = BEASTS.hp.slice();
  private readonly mana = MANA.slice();
  private readonly stuns = [0, 0, 0, 0];
  private readonly poisons = [0, 0];

  isWon(rng: Rng): boolean {
    const { heroes, beasts } = this;
    while (beasts.some(isStanding)) {
      for (let at = 0; at < 4; at++) {
        if (this.canAct(at, rng)) this.act(at, beasts.findIndex(isStanding), rng);
        if (!beasts.some(isStanding)) return true;
      }
      for (let at = beasts.findIndex(isStanding); at < 2; at++) {
        this.slam(at, anyStanding(heroes, rng), rng);
        if (!heroes.some(isStanding)) return false;
      }
      this.endRound();
    }
    return true;
  }

  private canAct(hero: number, rng: Rng): boolean {
    return (this.heroes[hero] as number) > 0 && !(this.stuns[hero] && rng() < 0.5);
  }

  private pays(hero: number, cost: number): boolean {
    if ((this.mana[hero] as number) < cost) return false;
    (this.mana[hero] as number) -= cost;
    return true;
  }

  private act(hero: number, foe: number, rng: Rng): void {
    const { heroes, beasts, poisons } = this;
    const patient = hero === 2 ? mostHurt(heroes) : -1;
    if (hero === 1 && !poisons[foe] && this.pays(hero, 4)) {
      if (rng() >= 0.85) return;
      (beasts[foe] as number) -= roll(6, rng);
      if (rng() < 0.8) poisons[foe] = 3;
    } else if (patient >= 0 && this.pays(hero, 5)) {
      const healed = (heroes[patient] as number) + roll(8, rng) + roll(8, rng) + 20;
      heroes[patient] = Math.min(healed, HEROES.hp[patient] as number);
    } else if (hero === 3 && this.pays(hero, 8)) {
      for (let at = foe; at < 2; at++)
        (beasts[at] as number) -= roll(12, rng) + roll(12, rng) + roll(12, rng);
    } else if (rng() < 0.85) {
      const damage = roll(8, rng) + (HEROES.atk[hero] as number) - (BEASTS.def[foe] as number);
      (beasts[foe] as number) -= damage;
    }
  }

  private slam(beast: number, hero: number, rng: Rng): void {
    if (rng() >= 0.85) return;
    const damage = roll(8, rng) + (BEASTS.atk[beast] as number) - (HEROES.def[hero] as number);
    (this.heroes[hero] as number) -= damage;
    if (rng() < 0.3) this.stuns[hero] = 2;
  }

  private endRound(): void {
    const { beasts, stuns, poisons } = this;
    for (let at = 0; at < 4; at++) if (stuns[at]) (stuns[at] as number)--;
    for (let at = 0; at < 2; at++) {
      if (!poisons[at]) continue;
      (beasts[at] as number) -= 7;
      (poisons[at] as number)--;
    }
  }
}

/** Whether the party wins `PARTY_FIGHT`. */
export function tightPartyFight(rng: Rng): boolean {
  return new TightPartyFight().isWon(rng);
}
