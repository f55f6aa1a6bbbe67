// The recent hits on the players, which count against their being picked again.
import type { Battle } from "./battle.js";
import type { Combatant } from "./combatant.js";

export function countHit(battle: Battle, player: Combatant): void {
  const { hits, focusGaps } = battle.setup.slots;
  battle.add(hits[player.index] as number, 1);
  if (focusGaps.length === 0) return;
  battle.add(focusGaps[player.index] as number, 1);
  closeFocusGaps(battle);
}

/** Forgets a part of the hits, from 0 to 1. */
export function decayFocus(battle: Battle, decay: number): void {
  if (decay === 0) return;
  const { hits, focusGaps } = battle.setup.slots;
  for (const slot of [...hits, ...focusGaps]) battle.multiply(slot, 1 - decay);
}

/** Measures the gaps from the fewest hits on anyone who can still be picked, now or once raised. */
export function closeFocusGaps(battle: Battle): void {
  const { players, slots, canRaise } = battle.setup;
  const { focusGaps } = slots;
  if (focusGaps.length === 0) return;
  let fewest = Infinity;
  for (const player of players) {
    if (canRaise || player.isStanding(battle))
      fewest = Math.min(fewest, battle.get(focusGaps[player.index] as number));
  }
  for (const player of players) {
    const slot = focusGaps[player.index] as number;
    battle.set(slot, canRaise || player.isStanding(battle) ? battle.get(slot) - fewest : 0);
  }
}
