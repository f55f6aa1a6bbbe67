import { equal, ok } from "node:assert/strict";
import {
  createRng,
  defineTargeting,
  monsterTargeting,
  pickEnemyTargetByDEF,
  pickTarget,
  type Rng,
  type Target,
  targetOdds,
} from "@oddsmith/combat-ai";
import type { Benchmark, Measurement } from "../benchmark.js";
import { bundleSize, SAMPLES_FOR_A_TENTH, timeRatio } from "../measures.js";
import { plainPick } from "./baseline.js";
import { fightBenchmarks } from "./fights.js";
import { strongPlayBenchmarks } from "./strong-play.js";

interface Hero extends Target {
  readonly healed: number;
  readonly dealt: number;
}

type Picker = (party: readonly Hero[], rng: Rng) => string | null | undefined;

/** A timed call goes through this many parties, so that no one party's order is learned. */
const PARTIES = 64;

const FOCUS = { p1: 1, p3: 2 };

function makeParties(size: number): Hero[][] {
  const rng = createRng(size);
  const upTo = (most: number): number => 1 + Math.floor(rng() * most);
  const makeHero = (_: unknown, index: number): Hero => ({
    playerId: `p${index + 1}`,
    monster: {
      def: upTo(24),
      hp: upTo(100),
      hpMax: 100,
      buffs: rng() < 0.25 ? [{ type: "def", power: upTo(4) }] : undefined,
    },
    heldItem: rng() < 0.5 ? { stats: { def: upTo(5) } } : null,
    healed: upTo(20),
    dealt: upTo(40),
  });
  const parties = Array.from({ length: PARTIES }, () => Array.from({ length: size }, makeHero));
  // As if loaded from a game's data.
  return JSON.parse(JSON.stringify(parties));
}

const plain: Picker = (party, rng) => plainPick(party, FOCUS, rng);

function comparePickers(size: number, baseline: Picker, ours: Picker): Promise<Measurement> {
  const parties = makeParties(size);
  parties.forEach((party, seed) => {
    equal(ours(party, createRng(seed)), baseline(party, createRng(seed)));
  });
  return timeRatio(
    () => parties.map((party) => baseline(party, Math.random)),
    () => parties.map((party) => ours(party, Math.random)),
  );
}

function standardPick(size: number): Benchmark {
  return {
    id: `combat/pick-${size}`,
    work: `${PARTIES} picks among ${size} targets, against a plain map, sort and pick`,
    unit: "x",
    target: { atLeast: 0.7 },
    measure: () =>
      comparePickers(size, plain, (party, rng) => pickEnemyTargetByDEF(party, FOCUS, rng)),
  };
}

function customPick(size: number): Benchmark {
  return {
    id: `combat/custom-terms-${size}`,
    work: `${PARTIES} picks among ${size} targets with two custom terms, against the same inline`,
    unit: "x",
    target: { atLeast: 0.7 },
    measure() {
      const targeting = defineTargeting<Hero>({
        ...monsterTargeting,
        terms: { healing: (hero) => hero.healed * 0.5, damage: (hero) => hero.dealt * 0.25 },
      });
      const threat = (hero: Hero): number => hero.healed * 0.5 + hero.dealt * 0.25;
      return comparePickers(
        size,
        (party, rng) => plainPick(party, FOCUS, rng, threat),
        (party, rng) => pickTarget(party, targeting, { focus: FOCUS, rng }).target?.playerId,
      );
    },
  };
}

function assertOddsMatchSampling(party: readonly Hero[]): void {
  const rng = createRng(1);
  const picks = Array.from({ length: SAMPLES_FOR_A_TENTH }, () => plain(party, rng));
  for (const [id, chance] of Object.entries(targetOdds(party, FOCUS))) {
    const frequency = picks.filter((picked) => picked === id).length / picks.length;
    ok(Math.abs(frequency - chance) < 0.002, `${id}: sampled ${frequency}, exact ${chance}`);
  }
}

export const combatBenchmarks: readonly Benchmark[] = [
  standardPick(4),
  standardPick(40),
  customPick(4),
  customPick(40),
  {
    id: "combat/odds-4",
    work: `Exact odds for ${PARTIES} parties of 4, against 960,400 plain picks each (±0.1 points)`,
    unit: "x",
    target: { atLeast: 50_000 },
    measure() {
      const parties = makeParties(4);
      parties.slice(0, 2).forEach(assertOddsMatchSampling);
      return timeRatio(
        () => parties.map((party) => plain(party, Math.random)),
        () => parties.map((party) => targetOdds(party, FOCUS)),
        SAMPLES_FOR_A_TENTH,
      );
    },
  },
  {
    id: "combat/size",
    work: "An app that imports only pickEnemyTargetByDEF and targetOdds, minified and gzipped",
    unit: "kB",
    target: { atMost: 4 },
    measure: () =>
      bundleSize('export { pickEnemyTargetByDEF, targetOdds } from "@oddsmith/combat-ai";'),
  },
  ...fightBenchmarks,
  ...strongPlayBenchmarks,
];
