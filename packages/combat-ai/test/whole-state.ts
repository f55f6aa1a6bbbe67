import { enumerate } from "@oddsmith/chance";
import { advance, chooserOf } from "../src/odds/policies.js";
import { Battle } from "../src/rules/battle.js";
import { openBattle } from "../src/rules/snapshot.js";

/**
 * The chances of a win and of a loss within some rounds, with none of the engine. It merges only
 * states whose every number is the same, and picks read the true hits and not their gaps.
 */
export function wholeStateOdds(encounter, policy, rounds) {
  const start = openBattle(encounter);
  const { setup } = start;
  const { round, hits, focusGaps } = setup.slots;
  const tallies = [...setup.tallies.byFighter.values()].flatMap((byName) => [...byName.values()]);
  const ofStatuses = setup.statuses.flatMap(({ onPlayers, onEnemies }) => [onPlayers, onEnemies]);
  const totals = [...tallies, ...ofStatuses].flatMap(Object.values);
  const step = (values, chance) => {
    const battle = new Battle(setup, values.slice());
    for (const [player, slot] of focusGaps.entries()) battle.set(slot, battle.get(hits[player]));
    advance(battle, chooserOf(policy), chance);
    for (const slot of totals) battle.set(slot, 0);
    return battle;
  };

  const odds = { won: 0, lost: 0 };
  let layer = new Map([["", { values: start.values, chance: 1 }]]);
  while (layer.size > 0) {
    const next = new Map();
    for (const { values, chance } of layer.values()) {
      for (const { result, chance: share } of enumerate((dice) => step(values, dice))) {
        const key = result.values.join();
        const reach = chance * share + (next.get(key)?.chance ?? 0);
        if (result.outcome) odds[result.outcome] += reach;
        else if (result.get(round) <= rounds)
          next.set(key, { values: result.values, chance: reach });
      }
    }
    layer = next;
  }
  return odds;
}
