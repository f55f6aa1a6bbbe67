import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { defineTargeting } from "../src/index.js";

export function fixture(name) {
  return JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8"));
}

export function target(playerId, def, hp = 100, rest = {}) {
  return { playerId, monster: { def, hp, hpMax: 100 }, ...rest };
}

/** A generator that returns `draws` in order, and throws if it is asked for more. */
export function scripted(...draws) {
  const rng = () => {
    if (draws.length === 0) throw new Error("Drew more than was scripted.");
    return draws.shift();
  };
  return Object.assign(rng, { left: () => draws.length });
}

export function errorOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("Expected an error.");
}

/** A game's own entity, which shares no field name with `Target`. */
export function hero(name, armor, life = 100, rest = {}) {
  return { name, armor, life, ...rest };
}

export function heroTargeting(rest = {}) {
  return defineTargeting({
    id: (each) => each.name,
    def: (each) => each.armor,
    hp: (each) => each.life,
    hpMax: () => 100,
    ...rest,
  });
}

export function total(record) {
  return Object.values(record).reduce((sum, value) => sum + value, 0);
}

export const monster = (atk, def, hp, rest) => ({ atk, def, hp, hpMax: hp, ...rest });

/** One against one. `hero` and `foe` are fields to add to each. */
export function duel(hero, foe, rest) {
  return {
    kind: "group",
    players: [{ playerId: "ana", monster: monster(8, 2, 20), ...hero }],
    enemies: [{ id: "orc", monster: monster(7, 2, 20), ...foe }],
    ...rest,
  };
}

export const ofKind = (events, kind) => events.filter((event) => event.kind === kind);

export const near = (value) => expect.closeTo(value, 9);
