import { deepStrictEqual, ok } from "node:assert";
import { createRng, type Rng } from "@oddsmith/room-spawner";
import { RNG } from "rot-js";

export interface PlainEnemy {
  readonly type: string;
  readonly x: number;
  readonly y: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly dead: boolean;
  readonly size: number;
  readonly speed: number;
  readonly damage: number;
}

const CLASSIC_STATS = {
  fly: { health: 3, size: 30, speed: 2, damage: 1 },
  spider: { health: 5, size: 35, speed: 1.5, damage: 1 },
  shooter: { health: 4, size: 32, speed: 1, damage: 1 },
  phantom: { health: 6, size: 38, speed: 2.8, damage: 3 },
};
const TYPES = ["fly", "spider", "shooter", "phantom"] as const;
const NOT_PHANTOMS = ["fly", "spider", "shooter"] as const;

function anyOf<T>(items: readonly T[], rng: Rng): T {
  return items[Math.floor(rng() * items.length)] as T;
}

function countLiving(enemies: readonly PlainEnemy[], type: string): number {
  return enemies.filter((enemy) => enemy.type === type && !enemy.dead).length;
}

/** The classic room as a game would write it by hand, with no events and nothing to save. */
export function plainClassicRoom(seed: number): PlainEnemy[] {
  const rng = createRng(seed);
  const enemies: PlainEnemy[] = [];
  const count = 4 + Math.floor(rng() * 4);
  while (enemies.length < count) {
    const x = 100 + rng() * 950;
    const y = 100 + rng() * 400;
    let type = anyOf(TYPES, rng);
    if (type === "phantom" && countLiving(enemies, type) >= 2) type = anyOf(NOT_PHANTOMS, rng);
    const { health, size, speed, damage } = CLASSIC_STATS[type];
    enemies.push({ type, x, y, health, maxHealth: health, dead: false, size, speed, damage });
  }
  return enemies;
}

/** The same loop over any weights with rot.js, where `capped` has a cap of two. */
export function rotRoom(
  seed: number,
  weights: Record<string, number>,
  capped: string,
): PlainEnemy[] {
  RNG.setSeed(seed);
  const enemies: PlainEnemy[] = [];
  const count = RNG.getUniformInt(4, 7);
  while (enemies.length < count) {
    const x = 100 + RNG.getUniform() * 950;
    const y = 100 + RNG.getUniform() * 400;
    let type: string;
    do type = RNG.getWeightedValue(weights) as string;
    while (type === capped && countLiving(enemies, type) >= 2);
    const { health, size, speed, damage } = CLASSIC_STATS.fly;
    enemies.push({ type, x, y, health, maxHealth: health, dead: false, size, speed, damage });
  }
  return enemies;
}

type RoomMaker = (seed: number) => readonly { readonly type: string }[];

/** Throws unless both give the very same enemies for each seed. */
export function assertSameRooms(ours: RoomMaker, theirs: RoomMaker): void {
  for (let seed = 1; seed <= 1000; seed++) deepStrictEqual(ours(seed), theirs(seed));
}

/** Throws unless rooms hold each type as often as its mean says, within five standard errors. */
export function assertMeans(makeRoom: RoomMaker, means: Record<string, { mean: number }>): void {
  const rooms = 20_000;
  const seen = new Map<string, number>();
  for (let seed = 1; seed <= rooms; seed++) {
    for (const { type } of makeRoom(seed)) seen.set(type, (seen.get(type) ?? 0) + 1);
  }
  for (const [type, { mean }] of Object.entries(means)) {
    const gap = Math.abs((seen.get(type) ?? 0) / rooms - mean);
    ok(gap < 5 * Math.sqrt(mean / rooms), `The rooms and the odds disagree about ${type}.`);
  }
}

/** What the hand-written loops below carry from room to room. */
export interface PlainRun {
  readonly sinceDragon: number;
  readonly dragons: number;
}

/** The table of `runs.ts` as a game would write it with rot.js, with no events. */
export function rotPoolsRoom(
  seed: number,
  depth: number,
  run: PlainRun,
): { enemies: PlainEnemy[]; run: PlainRun } {
  RNG.setSeed(seed);
  const enemies: PlainEnemy[] = [];
  const add = (type: string): void => {
    const x = 100 + RNG.getUniform() * 950;
    const y = 100 + RNG.getUniform() * 400;
    const { health, size, speed, damage } = CLASSIC_STATS.fly;
    enemies.push({ type, x, y, health, maxHealth: health, dead: false, size, speed, damage });
  };
  const drawCommon = (): void => {
    const weights: Record<string, number> = {};
    if (depth < 10) weights.rat = 10 - depth;
    if (depth >= 3 && countLiving(enemies, "shaman") < 1) weights.band = 4;
    const entry = RNG.getWeightedValue(weights);
    if (entry === "rat") add("rat");
    if (entry !== "band") return;
    for (let goblins = RNG.getUniformInt(1, 3); goblins > 0; goblins--) add("goblin");
    add("shaman");
  };

  for (let draws = RNG.getUniformInt(1, 3); draws > 0; draws--) drawCommon();
  const rare: Record<string, number> = { nothing: 20, common: 1 };
  if (run.dragons < 1) rare.dragon = 1 + run.sinceDragon;
  const entry = RNG.getWeightedValue(rare);
  if (entry === "common") drawCommon();
  if (entry !== "dragon") return { enemies, run: { ...run, sinceDragon: run.sinceDragon + 1 } };
  add("dragon");
  return { enemies, run: { sinceDragon: 0, dragons: run.dragons + 1 } };
}

/** Gives each call a new seed, so that no branch is learned by heart. */
export function reseeded(work: (seed: number) => unknown): () => unknown {
  let seed = 0;
  return () => work(++seed);
}
