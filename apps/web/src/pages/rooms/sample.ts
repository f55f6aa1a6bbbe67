import * as spawner from "@oddsmith/room-spawner";

const table = spawner.defineTable({
  count: { min: 4, max: 7 },
  types: { fly: {}, spider: {}, shooter: {}, phantom: { cap: 2 } },
});

// One cap rule for entering a room, summoning and restoring a save.
const entered = spawner.spawnRoom(table, { seed: 7, id: "hall" });
const summons = { type: "phantom", count: 5 } as const;
const fight = spawner.spawnEnemies(entered.room, table, summons);
const { room } = spawner.restoreRoom(fight.room, table);

for (const event of fight.events) console.log(spawner.formatEvent(event));
console.log(spawner.capStatus(room, table)); // 2 living, with a limit of 2
console.log(spawner.roomOdds(table).capHitChance); // 9295 / 65536
