import { EDGE_WORK, type Meter } from "../meter.js";
import { sum } from "../tables/column.js";
import type { Chain, LoopSolver } from "./chain.js";
import { sweep } from "./extrapolation.js";

/** The chance of still being in the loop at which to stop. It bounds the error of every value. */
const SETTLED = 1e-15;

/** Solves a loop by following it until the chance of still being inside is below rounding error. */
export function iterate(chain: Chain, meter: Meter): LoopSolver {
  return {
    values(values) {
      const rewards = values.slice();
      const inside = new Float64Array(values.length).fill(1);
      values.fill(0);
      while (pull(chain, rewards, values, inside) > SETTLED) {
        meter.spend((chain.first[chain.size] as number) * EDGE_WORK);
      }
    },
    visits(visits) {
      const waiting = visits.slice();
      const total = sum(waiting);
      visits.fill(0);
      while (sum(waiting) > SETTLED * total) sweep(chain, waiting, visits, meter);
    },
  };
}

/** Looks one step further ahead from each node, and returns the most that is still unknown. */
function pull(chain: Chain, rewards: Float64Array, values: Float64Array, inside: Float64Array) {
  const { first, targets, chances } = chain;
  let unknown = 0;
  for (let node = 0; node < rewards.length; node++) {
    let value = rewards[node] ?? 0;
    let staying = 0;
    for (let edge = first[node] ?? 0; edge < (first[node + 1] ?? 0); edge++) {
      const target = targets[edge] ?? 0;
      value += (chances[edge] ?? 0) * (values[target] ?? 0);
      staying += (chances[edge] ?? 0) * (inside[target] ?? 0);
    }
    values[node] = value;
    inside[node] = staying;
    unknown = Math.max(unknown, staying);
  }
  return unknown;
}
