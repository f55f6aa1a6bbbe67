import { readFileSync } from "node:fs";
import { parseYaml } from "@oddsmith/documents/yaml";
import { expect, test } from "vitest";
import { pickOdds } from "../src/index.js";
import { fightOdds, playFight } from "../src/odds/index.js";
import { createEncounter, encounterTargeting, ignoredFields } from "../src/play/index.js";
import { near, ofKind } from "./support.js";

function battlesIn(page) {
  const manual = readFileSync(new URL(`../docs/${page}.md`, import.meta.url), "utf8");
  return [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => parseYaml(text).value);
}

const recipes = battlesIn("recipes");
const [healer, poison, day, threat, rates, killer, spire] = recipes;

/** The odds of the first enemy's pick, once some players have this HP. */
function odds(recipe, hp = {}) {
  const players = recipe.players.map((each) => ({
    ...each,
    monster: { ...each.monster, hp: hp[each.playerId] ?? each.monster.hp },
  }));
  const encounter = createEncounter({ ...recipe, players }, { seed: 1 });
  const context = { encounter, enemy: encounter.enemies[0] };
  return Object.values(pickOdds(encounter.players, encounterTargeting(encounter), { context }));
}

const games = (recipe, rules) =>
  Array.from(
    { length: 60 },
    (_, seed) => playFight(createEncounter(recipe, { seed }), { rules }).events,
  );
const movesOf = (events, id) =>
  ofKind(events, "move_used").flatMap(({ actor, name }) => (actor === id ? name : []));

test.each([...recipes.keys()])("recipe %i is an open fight that uses every move", (index) => {
  const { outcomes, unusedMoves } = fightOdds(recipes[index], { stateLimit: 0, samples: 1000 });
  expect(unusedMoves).toEqual([]);
  expect(outcomes.won).toBeGreaterThan(0.1);
  expect(outcomes.lost).toBeGreaterThan(0.005);
  expect(ignoredFields(createEncounter(recipes[index], { seed: 1 }))).toEqual([]);
});

test("the healer spends no more mana than she has and prays for", () => {
  const { moves, resources } = fightOdds(healer).fighters.cleric;
  const spent = 2 * (moves.raise.uses + moves.mend.uses);
  expect(4 + 2 * moves.pray.uses - spent).toEqual(near(resources.mp));
});

test("poison does most of the witch's work, and sleep wins her fights", () => {
  const { statuses, outcomes } = fightOdds(poison);
  expect(statuses.poison.onEnemies.damage).toBeGreaterThan(16);
  const awake = { ...poison, statuses: { ...poison.statuses, sleep: { rounds: 1 } } };
  expect(fightOdds(awake).outcomes.won).toBeLessThan(outcomes.won - 0.1);
});

test("the wizard's slots last the day, with one more from the rest", () => {
  const casts = games(day).map(
    (events) => movesOf(events, "wizard").filter((name) => name === "missile").length,
  );
  expect(Math.max(...casts)).toBe(3);
});

test("the most threat is attacked, but for the rounds of a taunt", () => {
  const picks = ofKind(games(threat, { hitChance: () => 1 })[0], "target_picked");
  expect(picks.slice(0, 4).map(({ target }) => target)).toEqual(["mage", "guard", "guard", "mage"]);
});

test("rates set the target, and conditions the moves", () => {
  expect(odds(rates)).toEqual([0.75, 0.25]);
  const frostRounds = games(rates).flatMap((events) =>
    movesOf(events, "lich").flatMap((name, at) => (name === "frost" ? (at + 1) % 3 : [])),
  );
  expect(new Set(frostRounds)).toEqual(new Set([0]));
});

test("a kill comes before the most damage", () => {
  expect(odds(killer)).toEqual([1, 0, 0]);
  expect(odds(killer, { lancer: 6 })).toEqual([0, 0, 1]);
});

test("the opening is fixed, and only the swipe comes twice in a row", () => {
  const runs = games(spire).map((events) => movesOf(events, "crawler"));
  expect(new Set(runs.map((names) => names.lastIndexOf("hiss")))).toEqual(new Set([0]));
  const repeats = runs.flatMap((names) => names.filter((name, at) => name === names[at - 1]));
  expect(new Set(repeats)).toEqual(new Set(["swipe"]));
});

test("the d20 duel has the odds of its rules, face by face", () => {
  const [player, [enemy]] = [day.players[0], day.waves[0].enemies];
  const d20 = { ...day, waves: undefined, players: [player], enemies: [enemy] };
  const [fighter, orc] = [player.monster, enemy.monster];
  const faces = (sides) => Array.from({ length: sides }, (_, at) => at + 1);
  const blows = (actor, target) =>
    faces(20).flatMap((roll) => {
      if (roll === 20) return faces(8).flatMap((a) => faces(8).map((b) => [a + b + 3, 1 / 1280]));
      const hits = roll > 1 && roll + actor.atk >= target.def;
      return hits ? faces(8).map((a) => [a + 3, 1 / 160]) : [[0, 1 / 20]];
    });
  /** By number of blows, the chance that the target still stands. */
  const standing = (actor, target) => {
    let hp = new Map([[target.hp, 1]]);
    return faces(150).map(() => {
      const [before, next] = [[...hp], new Map()];
      for (const [damage, odds] of blows(actor, target)) {
        for (const [left, chance] of before.filter(([left]) => left > damage)) {
          next.set(left - damage, (next.get(left - damage) ?? 0) + chance * odds);
        }
      }
      hp = next;
      return before.reduce((sum, [, chance]) => sum + chance, 0);
    });
  };
  const [foe, hero] = [standing(fighter, orc), standing(orc, fighter)];
  const wins = (taken) =>
    faces(140).reduce((sum, n) => sum + (foe[n - 1] - foe[n]) * hero[n - 1 + taken], 0);
  // The fighter is first where its d20 is no lower, since a tie goes to the players.
  const first = 210 / 400;
  expect(fightOdds(d20).outcomes.won).toEqual(near(first * wins(0) + (1 - first) * wins(1)));
});

test("the battle that opens the page on moves plays every move that it has", () => {
  const names = games(battlesIn("moves")[0]).flatMap((events) => ofKind(events, "move_used"));
  expect(new Set(names.map(({ name }) => name))).toEqual(
    new Set(["mend", "club", "swing", "frenzy"]),
  );
});
