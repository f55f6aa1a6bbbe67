import type { PartyDefinition } from "@oddsmith/combat-ai";

/** Four heroes partway through a fight, close enough in score that every term matters. */
export const sampleParty: PartyDefinition = {
  targets: [
    {
      playerId: "tank",
      monster: { def: 17, hp: 104, hpMax: 120 },
      heldItem: { stats: { def: 3 } },
      line: "front",
      distance: 1,
    },
    { playerId: "rogue", monster: { def: 13, hp: 38, hpMax: 76 }, line: "front", distance: 1 },
    { playerId: "healer", monster: { def: 11, hp: 42, hpMax: 70 }, line: "back", distance: 3 },
    { playerId: "mage", monster: { def: 6, hp: 12, hpMax: 60 }, line: "back", distance: 4 },
  ],
};
