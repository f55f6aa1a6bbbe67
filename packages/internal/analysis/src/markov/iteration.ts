import { type Chain, type LoopSolver, sum, TooMuchWork } from "./chain.js";
import { sweep } from "./extrapolation.js";

/** The chance of still being in the loop at which to stop. It bounds the error of every value. */
const SETTLED = 1e-15;

/** The edges that one solve may follow. */
const WORK_LIMIT = 3e9;
const EDGES_PER_PULSE = 2000;

/** Solves a loop by following it until the chance of still being inside is below rounding error. */
export function iterate(chain: Chain, pulse: () => void): LoopSolver {
  const repeat = (pass: () => number): void => {
    const edges = chain.targets.length;
    for (let work = 0; pass() > SETTLED; work += edges) {
      if (work > WORK_LIMIT) throw new TooMuchWork();
      for (let done = 0; done < edges; done += EDGES_PER_PULSE) pulse();
    }
  };
  return {
    values(rewards) {
      const values = new Float64Array(rewards.length);
      const inside = new Float64Array(rewards.length).fill(1);
      repeat(() => pull(chain, rewards, values, inside));
      return values;
    },
    visits(inflow) {
      const visits = new Float64Array(inflow.length);
      const total = sum(inflow);
      repeat(() => {
        sweep(chain, inflow, visits);
        return sum(inflow) / total;
      });
      return visits;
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
