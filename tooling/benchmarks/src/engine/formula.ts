import { deepEqual } from "node:assert";
import { compileFormula } from "@oddsmith/formula";
import type { Benchmark, Measurement } from "../benchmark.js";
import { timeRatio } from "../measures.js";

interface Stats {
  readonly atk: number;
  readonly def: number;
  readonly hp: number;
  readonly hpMax: number;
}

interface Blow {
  readonly actor: Stats;
  readonly target: Stats;
}

const TEXT = "max(1, floor(actor.atk * (actor.hp < actor.hpMax / 2 ? 1.5 : 1) - target.def / 2))";

/** A game has many formulas. With only one, V8 would inline all its closures, and flatter us. */
const OTHERS = [
  "floor(actor.hp / 3) * 2 - (actor.atk < 9 ? target.def : 0)",
  "max(actor.atk - 2, target.def / actor.hpMax) * floor(1.5 * actor.hp)",
  "3 < actor.atk - target.def ? max(floor(actor.atk), 2 * target.def) / 4 : 7 - actor.hp",
];

const plain = ({ actor, target }: Blow): number =>
  Math.max(1, Math.floor(actor.atk * (actor.hp < actor.hpMax / 2 ? 1.5 : 1) - target.def / 2));

const NAMES = new Map<string, (blow: Blow) => number>([
  ["actor.atk", ({ actor }) => actor.atk],
  ["actor.hp", ({ actor }) => actor.hp],
  ["actor.hpMax", ({ actor }) => actor.hpMax],
  ["target.def", ({ target }) => target.def],
]);

function againstJavaScript(): Promise<Measurement> {
  const statsOf = (n: number): Stats => ({ atk: 5 + (n % 17), def: n % 13, hp: n % 41, hpMax: 40 });
  const blows = Array.from({ length: 1000 }, (_, n) => ({
    actor: statsOf(n),
    target: statsOf(7 * n),
  }));
  for (const text of OTHERS) {
    const other = compileFormula(text, NAMES, []);
    for (const blow of blows) other.evaluate(blow);
  }
  const { evaluate } = compileFormula(TEXT, NAMES, []);
  const compiled = (): number[] => blows.map((blow) => evaluate(blow));
  const written = (): number[] => blows.map((blow) => plain(blow));
  deepEqual(compiled(), written());
  return timeRatio(compiled, written);
}

export const formulaBenchmark: Benchmark = {
  id: "engine/formula",
  work: "The time of a compiled damage formula with four names, over the same in JavaScript",
  unit: "x",
  target: { atMost: 10 },
  measure: againstJavaScript,
};
