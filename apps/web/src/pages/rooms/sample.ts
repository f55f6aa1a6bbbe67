import { classicTable, roomOdds } from "@oddsmith/room-spawner";
import { readTable } from "@oddsmith/room-spawner/yaml";

declare const text: string; // table.yaml

const table = readTable(text, { resolve: () => classicTable });
const { capHitChance, count } = roomOdds(table); // for a run, add { rooms: 10 }

console.log(capHitChance.toFixed(3), count.mean.toFixed(2));
