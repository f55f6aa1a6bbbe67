import { equal } from "node:assert/strict";
import type { BattleDefinition } from "@oddsmith/combat-ai/encounter";
import { type FightOptions, fightOdds } from "@oddsmith/combat-ai/fight";
import hardFights from "../../../../packages/combat-ai/test/fixtures/hard-fights.json";
import parties from "../../../../packages/combat-ai/test/fixtures/parties.json";
import type { Benchmark, Measurement } from "../benchmark.js";

/** A fight with its exact best chance, or with what a player that was trained apart from ours won. */
interface Reference {
  readonly battle: BattleDefinition;
  readonly best?: number;
  readonly learned?: number;
}

const MIDDLE = parties.slice(6, 9) as unknown as Reference[];
const LARGE = parties.slice(9) as unknown as Reference[];

function strongPlayWins(battle: BattleDefinition, options: FightOptions = {}): number {
  const { outcomes, method } = fightOdds(battle, { policy: "best", ...options });
  equal(method, "sampled");
  return outcomes.won;
}

function worstOf(values: readonly number[]): Measurement {
  return { value: Math.max(...values), detail: values.map((each) => each.toFixed(2)).join(", ") };
}

/** Each of these takes seconds, so it is run once, and timed by the processor's clock. */
function processorTime(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  return process.cpuUsage(before).user;
}

export const strongPlayBenchmarks: readonly Benchmark[] = [
  {
    id: "combat/strong-middle",
    work: "The most that strong play falls short of the exact best, in three fights cut off at 1,000 states",
    unit: "points",
    target: { atMost: 5 },
    measure: () =>
      worstOf(
        MIDDLE.map(
          ({ battle, best = 1 }) => 100 * (best - strongPlayWins(battle, { stateLimit: 1000 })),
        ),
      ),
  },
  {
    id: "combat/strong-large",
    work: "The most that strong play falls short of another trained player, in three large fights",
    unit: "points",
    target: { atMost: 3 },
    measure: () =>
      worstOf(LARGE.map(({ battle, learned = 1 }) => 100 * (learned - strongPlayWins(battle)))),
  },
  {
    id: "combat/strong-time",
    work: "The longest that strong play takes in those fights, over 150,000 sampled fights",
    unit: "x",
    target: { atMost: 1 },
    measure: () =>
      worstOf(
        LARGE.map(
          ({ battle }) =>
            processorTime(() => strongPlayWins(battle)) /
            processorTime(() => fightOdds(battle, { stateLimit: 0, samples: 150_000 })),
        ),
      ),
  },
  {
    id: "combat/poke-or-smash",
    work: "What strong play wins, where always taking the bigger attack wins 98%",
    unit: "points",
    target: { atLeast: 97 },
    measure: () => ({
      value: 100 * strongPlayWins(hardFights["poke-or-smash"] as BattleDefinition),
    }),
  },
];
