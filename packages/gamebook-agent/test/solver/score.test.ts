import { expect, test } from "vitest";
import {
  Agent,
  Character,
  GameRepository,
  loadBook,
  RandomPlayerAdapter,
} from "../../src/index.js";
import {
  comparePlayers,
  createAdvisor,
  OptimalPlayerAdapter,
  scoreGame,
  scorePlayer,
  solveBook,
} from "../../src/solver/index.js";
import { gorge, lockKeeper, page, WIN } from "./books.js";

const near = (value) => expect.closeTo(value, 9);
const advisor = createAdvisor(gorge);
const [FLY, ROPE, BRIDGE, WAIT] = [1, 2, 3, 4];

async function played(book, player, seed, turnLimit) {
  const agent = new Agent(new Character(), new GameRepository(book), player, { seed, turnLimit });
  await agent.run();
  return agent.save;
}

const scripted = (...decisions) => ({ getDecision: () => decisions.shift() });
const scored = async (seed, ...decisions) =>
  scoreGame(await played(gorge, scripted(1, ...decisions), seed), advisor);

test("a decision is weighed against the best, with the player's reason", async () => {
  const score = await scored(1, FLY, WAIT, { choice: ROPE, reason: "Ropes are fun." });
  expect(score).toMatchObject({ seed: 1, method: "exact", loss: near(0.6) });
  // The refused choice takes a turn, but is no decision.
  expect(score.decisions).toMatchObject([
    { turn: 1, loss: 0 },
    { turn: 3, label: "Wait", loss: 0 },
    {
      ...{ turn: 4, page: "gorge", choice: ROPE, label: "Rope", reason: "Ropes are fun." },
      ...{ chance: near(0.2), bestChoice: BRIDGE, bestLabel: "Bridge", bestChance: near(0.8) },
      loss: near(0.6),
    },
  ]);
});

test("the dice play no part in a loss", async () => {
  const seeds = Array.from({ length: 20 }, (_, seed) => seed);
  const games = await Promise.all(seeds.map((seed) => scored(seed, BRIDGE)));
  expect(new Set(games.map(({ won }) => won))).toEqual(new Set([true, false]));
  expect(new Set(games.map(({ loss }) => loss))).toEqual(new Set([0]));
});

test("a player's score lists each mistake once, the worst first", async () => {
  const risk = (text, difficulty) => ({ text, roll: "STR", difficulty, results: { 3: 2, 2: 3 } });
  const choices = [risk("Jog", "normal"), risk("Run", "hard"), { text: "Walk", goto: 2 }];
  const book = loadBook({ 1: page(...choices), 2: WIN, 3: page() });
  const saves = await Promise.all([1, 1, 2, 3].map((to, seed) => played(book, scripted(to), seed)));
  const games = saves.map((save) => scoreGame(save, createAdvisor(book)));
  const wins = saves.filter((save) => save.page === "2").length;
  expect(scorePlayer(games, solveBook(book))).toMatchObject({
    ...{ games: 4, wins, winRate: wins / 4, optimal: 1, random: near(1.75 / 3) },
    meanLoss: near(1.75 / 4),
    worst: [
      { label: "Run", loss: near(0.75), count: 1, seed: 2 },
      { label: "Jog", loss: near(0.5), count: 2, seed: 0 },
    ],
  });
});

test("the optimal player throws nothing away", async () => {
  const goal = 12;
  const coach = createAdvisor(lockKeeper, { goal });
  const games = [];
  for (let seed = 0; seed < 100; seed++) {
    games.push(scoreGame(await played(lockKeeper, new OptimalPlayerAdapter(coach), seed), coach));
  }
  const { winRate, optimal, meanLoss, worst } = scorePlayer(games, solveBook(lockKeeper, { goal }));
  expect([meanLoss, worst]).toEqual([0, []]);
  // Three standard errors.
  expect(Math.abs(winRate - optimal)).toBeLessThan(0.12);
});

test("no games give no rate, and sampled values are marked", async () => {
  const empty = { winRate: null, meanLoss: null, interval: { low: 0, high: 1 } };
  expect(scorePlayer([], solveBook(gorge))).toMatchObject(empty);
  const save = await played(gorge, scripted(1, ROPE), 1);
  const game = scoreGame(save, createAdvisor(gorge, { stateLimit: 1, samples: 500 }));
  expect(scorePlayer([game], solveBook(gorge)).method).toBe("sampled");
});

test("a game that is not played out loses all the chance that it still had", async () => {
  const stalled = scoreGame(await played(gorge, scripted(1, WAIT, WAIT), 1, 3), advisor);
  expect(stalled).toMatchObject({ loss: near(0.8), forfeit: { page: "gorge", loss: near(0.8) } });
  expect((await scored(1, ROPE)).forfeit).toBeNull();
});

test("optimal less the mean loss is the win rate, even of a player that stalls", async () => {
  const games = [];
  for (let seed = 0; seed < 900; seed++) {
    const player = scripted(1, [ROPE, BRIDGE, WAIT][seed % 3]);
    games.push(scoreGame(await played(gorge, player, seed, 2), advisor));
  }
  const { optimal, meanLoss, interval } = scorePlayer(games, solveBook(gorge));
  expect(optimal - meanLoss).toBeCloseTo((0.2 + 0.8 + 0) / 3, 9);
  expect(interval.low).toBeLessThan(1 / 3);
  expect(interval.high).toBeGreaterThan(1 / 3);
});

test.each([0, 20, 200])("past a limit of %i states, bounds hold each loss", async (stateLimit) => {
  const options = { goal: 12, stateLimit, samples: 200 };
  const [exact, rough] = [
    createAdvisor(lockKeeper, { goal: 12 }),
    createAdvisor(lockKeeper, options),
  ];
  const games = [];
  for (let seed = 0; seed < 6; seed++) {
    const save = await played(lockKeeper, new RandomPlayerAdapter({ seed }), seed, 2 + seed);
    const [truth, game] = [scoreGame(save, exact), scoreGame(save, rough)];
    const truths = [truth, ...truth.decisions];
    [game, ...game.decisions].forEach(({ lossBounds }, index) => {
      expect(lossBounds.min).toBeLessThanOrEqual(truths[index].loss + 1e-9);
      expect(lossBounds.max).toBeGreaterThanOrEqual(truths[index].loss - 1e-9);
    });
    games.push(game);
  }
  const { meanLoss, meanLossBounds } = scorePlayer(games, solveBook(lockKeeper, options));
  expect(meanLoss).toBeNull();
  expect(meanLossBounds.min).toBeLessThan(meanLossBounds.max);
});

test("two players are compared on the seeds that both played", async () => {
  const series = (length, choice) =>
    Promise.all(Array.from({ length }, (_, seed) => scored(seed, choice)));
  const [careful, careless] = [await series(40, BRIDGE), await series(43, ROPE)];
  const comparison = comparePlayers(careful, careless.reverse());
  expect(comparison).toMatchObject({
    ...{ games: 40, unpaired: 3, meanLossDifference: near(-0.6) },
    partings: [{ page: "gorge", count: 40, decisions: [{ label: "Bridge" }, { label: "Rope" }] }],
  });
  expect(comparison.interval.low).toBeGreaterThan(0.3);
  expect(comparePlayers(careful, careful)).toMatchObject({ winRateDifference: 0, partings: [] });
  expect(() => comparePlayers(careful, [])).toThrow("no finished game of the same seed");
  expect(() => comparePlayers(careful)).toThrow("second: Expected a list of scores");
});
