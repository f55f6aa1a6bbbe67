export { fillLineUp, lineUpOf } from "./line-up.js";
export { loadSquad } from "./load.js";
export { readSquad } from "./read.js";
export { listTeams, selectTeam } from "./teams.js";
export type {
  ColumnField,
  ColumnMap,
  PlayerField,
  Squad,
  SquadOptions,
  SquadPlayer,
  TableLayout,
  TableNote,
  TableReport,
  TeamSummary,
} from "./types.js";
