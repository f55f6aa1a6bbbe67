import { deepEqual, equal, ok } from "node:assert/strict";
import { createRng, type Rng } from "@oddsmith/combat-ai";
import {
  type BattleDefinition,
  createEncounter,
  type Encounter,
  executeEnemyTurnGroup,
  performAction,
  waitingPlayers,
} from "@oddsmith/combat-ai/encounter";
import { type FightOdds, fightOdds, playFight } from "@oddsmith/combat-ai/fight";
import hardFights from "../../../../packages/combat-ai/test/fixtures/hard-fights.json";
import type { Benchmark } from "../benchmark.js";
import { peakMemory, SAMPLES_FOR_A_TENTH, timeRatio } from "../measures.js";
import { DICE_DUEL, DICE_TRIO, GROUP_FIGHT, plainDuel, plainGroupFight } from "./plain-fights.js";
import { PARTY_FIGHT, SKIRMISH, tightPartyFight, tightSkirmish } from "./tight-loops.js";

const PLAYED = 64;
const SAMPLED = 10_000;

function stepToEnd(start: Encounter): boolean {
  let encounter = start;
  while (!encounter.outcome) {
    const [player] = waitingPlayers(encounter);
    const step = player
      ? performAction(encounter, { kind: "attack", playerId: player.playerId })
      : executeEnemyTurnGroup(encounter);
    encounter = step.encounter;
  }
  return encounter.outcome === "won";
}

function winRate(fight: (rng: Rng) => boolean, fights: number, rng: Rng): number {
  let wins = 0;
  for (let played = 0; played < fights; played++) wins += Number(fight(rng));
  return wins / fights;
}

function assertAgrees({ outcomes, errorBound }: FightOdds, fight: (rng: Rng) => boolean): void {
  const rate = winRate(fight, 200_000, createRng(1));
  ok(Math.abs(outcomes.won - rate) < 0.004 + 2 * errorBound, `${outcomes.won} against ${rate}`);
}

function playedFight(id: string, how: string, wins: (start: Encounter) => boolean): Benchmark {
  return {
    id: `combat/${id}`,
    work: `A fight of 4 against 2 with its events, ${how}, against a plain loop for that fight`,
    unit: "x",
    target: { atMost: 10 },
    measure() {
      const starts = Array.from({ length: PLAYED }, (_, seed) =>
        createEncounter(GROUP_FIGHT, { seed }),
      );
      starts.forEach((start, seed) => {
        equal(wins(start), plainGroupFight(createRng(seed)));
      });
      return timeRatio(
        () => starts.map(wins),
        () => winRate(plainGroupFight, PLAYED, Math.random),
      );
    },
  };
}

function sampledFight(
  id: string,
  what: string,
  atMost: number,
  battle: BattleDefinition,
  tightLoop: (rng: Rng) => boolean,
): Benchmark {
  return {
    id: `combat/sampled-${id}`,
    work: `10,000 samples of ${what}, against a tight loop written for that fight`,
    unit: "x",
    target: { atMost },
    measure() {
      const sample = (): FightOdds => fightOdds(battle, { stateLimit: 0, samples: SAMPLED });
      assertAgrees(sample(), tightLoop);
      return timeRatio(sample, () => winRate(tightLoop, SAMPLED, Math.random));
    },
  };
}

export const fightBenchmarks: readonly Benchmark[] = [
  playedFight(
    "fight-played",
    "by playFight",
    (start) => playFight(start).encounter.outcome === "won",
  ),
  playedFight("fight-stepped", "a step at a time", stepToEnd),
  sampledFight("skirmish", "five against three with dice", 3, SKIRMISH, tightSkirmish),
  sampledFight(
    "party",
    "four against two with costs and statuses",
    4,
    PARTY_FIGHT,
    tightPartyFight,
  ),
  {
    id: "combat/too-large",
    work: "The odds of three heroes against a dragon, by default, over sampling them alone",
    unit: "x",
    target: { atMost: 1.5 },
    measure() {
      const dragon = hardFights.dragon as unknown as BattleDefinition;
      const sample = (): FightOdds => fightOdds(dragon, { stateLimit: 0 });
      deepEqual(fightOdds(dragon).outcomes, sample().outcomes);
      return timeRatio(() => fightOdds(dragon), sample);
    },
  },
  {
    id: "combat/duel-exact",
    work: "Exact odds of a duel with dice, against 960,400 plain fights (±0.1 points)",
    unit: "x",
    target: { atLeast: 20 },
    measure() {
      assertAgrees(fightOdds(DICE_DUEL), plainDuel);
      return timeRatio(
        () => winRate(plainDuel, SAMPLED, Math.random),
        () => fightOdds(DICE_DUEL),
        SAMPLES_FOR_A_TENTH / SAMPLED,
      );
    },
  },
  {
    id: "combat/trio-memory",
    work: "Exact odds of two against one with dice, by default",
    unit: "MB",
    target: { atMost: 400 },
    measure() {
      const { method, states } = fightOdds(DICE_TRIO);
      equal(method, "exact");
      ok(states >= 100_000, `Only ${states} states.`);
      return { ...peakMemory(), detail: `${states.toLocaleString("en")} states` };
    },
  },
];
