export {
  explainLineUp,
  type LineUpExplanation,
  type LineUpOptions,
  type LineUpPick,
} from "../line-up/explain.js";
export { fillLineUp } from "../line-up/pick.js";
export { findPlayer, lineUpOf, listTeams, selectTeam } from "../line-up/teams.js";
export type {
  ColumnField,
  ColumnMap,
  PlayerField,
  Roster,
  Squad,
  SquadOptions,
  SquadPlayer,
  TableLayout,
  TableNote,
  TableReport,
  TeamSummary,
} from "../roster/types.js";
export { loadSquad } from "./load.js";
export { readSquad } from "./read.js";
