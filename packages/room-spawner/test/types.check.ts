// Type-checked with the source, and never run.
import {
  checkTable,
  classicTable,
  conditionOdds,
  defineTable,
  fitWeights,
  loadTable,
  restoreRoom,
  roomOdds,
  type SpawnTable,
  spawnEnemies,
  spawnRoom,
  sweepOdds,
  type Vars,
} from "../src/index.js";

const cave = defineTable({
  vars: { depth: 1, wet: false },
  count: "depth",
  groups: { beasts: {} },
  types: { rat: { groups: ["beasts"] } },
});
const deeper = defineTable({ extends: cave, vars: { wet: null, gold: 0 }, types: { bat: {} } });
const { room } = spawnRoom(cave, { seed: 1, vars: { depth: 2 } });
const anyVars: Vars = {};
const anyTable: SpawnTable = deeper;

spawnRoom(deeper, { seed: 1, vars: { depth: 2, gold: 5 } });
spawnRoom(cave, { seed: 1, vars: anyVars });
spawnRoom(anyTable, { seed: 1, vars: { anything: 1 } });
spawnRoom(defineTable({ extends: "named" }), { seed: 1, vars: { anything: 1 } });
conditionOdds(deeper, { bat: { atLeast: 1 }, beasts: { atMost: 2 } });
conditionOdds(loadTable({}), { anything: { atLeast: 1 } });
sweepOdds(cave, { vary: "depth", from: 1, to: 2 });

// @ts-expect-error
spawnRoom(cave, { seed: 1, vars: { dept: 2 } });
// @ts-expect-error
spawnRoom(deeper, { seed: 1, vars: { wet: true } });
// @ts-expect-error
spawnRoom(classicTable, { seed: 1, vars: { depth: 2 } });
// @ts-expect-error
spawnEnemies(room, cave, { vars: { dept: 2 } });
// @ts-expect-error
restoreRoom(room, cave, { vars: { dept: 2 } });
// @ts-expect-error
roomOdds(cave, { vars: { depth: 2, wett: true } });
// @ts-expect-error
checkTable(cave, { vars: { dept: 2 } });
// @ts-expect-error
fitWeights(cave, { means: { rat: 1 }, vars: { dept: 2 } });
// @ts-expect-error
sweepOdds(cave, { vary: "dept", from: 1, to: 2 });
// @ts-expect-error
conditionOdds(cave, { rat: { atLeast: 1 }, baests: { atLeast: 1 } });
// @ts-expect-error
conditionOdds(classicTable, { phantm: { atLeast: 1 } });
