import type { Progress } from "@oddsmith/analysis";
import { decayHits } from "../targeting/focus.js";
import { type Lineup, setHits } from "../targeting/lineup.js";
import { chancesOf } from "./integral.js";

/** A run of attacks on a party whose HP stands still. */
export interface Barrage {
  /** Rescored in place as the hits change. */
  readonly lineup: Lineup;
  /** The hits on each target before the first attack. */
  readonly hits: readonly number[];
  readonly attacks: number;
  readonly attacksPerRound: number;
  /** Called now and then. It may throw to cancel. */
  readonly checkpoint?: (progress: Progress) => void;
}

interface State {
  readonly hits: readonly number[];
  chance: number;
}

/** The hits after attack number `attack`, from 0, has landed on the target at `index`. */
export function afterHit(
  { lineup, attacksPerRound }: Barrage,
  hits: readonly number[],
  attack: number,
  index: number,
): number[] {
  const decay = (attack + 1) % attacksPerRound === 0 ? lineup.profile.roundDecay : 0;
  return hits.map((count, at) => decayHits(at === index ? count + 1 : count, decay));
}

const SMALL_PARTY = 8;

/** Lowers a limit on states for a large party, in which each state costs more. */
export function affordableStates(limit: number, { eligible }: Lineup): number {
  return Math.min(limit, Math.ceil(limit * (SMALL_PARTY / Math.max(1, eligible)) ** 2));
}

/**
 * Each target's expected share, by following every distinct focus from attack to attack.
 * There are no shares if that takes more than `stateLimit` states.
 */
export function exactShares(
  barrage: Barrage,
  stateLimit: number,
): { shares?: number[]; states: number } {
  const { lineup, attacks } = barrage;
  const shares = lineup.ids.map(() => 0);
  let layer: Iterable<State> = [{ hits: barrage.hits, chance: 1 }];
  let states = 1;
  for (let attack = 0; attack < attacks; attack++) {
    barrage.checkpoint?.({ phase: "solving", done: attack, total: attacks });
    const next = new Map<string, State>();
    for (const { hits, chance } of layer) {
      if (states + next.size > stateLimit) return { states: states + next.size };
      setHits(lineup, hits);
      chancesOf(lineup).forEach((pick, index) => {
        (shares[index] as number) += (chance * pick) / attacks;
        if (pick === 0 || attack === attacks - 1) return;
        merge(next, afterHit(barrage, hits, attack, index), chance * pick);
      });
    }
    states += next.size;
    layer = next.values();
  }
  return { shares, states };
}

function merge(layer: Map<string, State>, hits: readonly number[], chance: number): void {
  const key = hits.join();
  const known = layer.get(key);
  if (known) known.chance += chance;
  else layer.set(key, { hits, chance });
}
