export type { Named } from "./entries.js";
export type { GameState } from "./fight.js";
export {
  type ImportedBattle,
  type ImportOptions,
  importBattle,
  type PartyOptions,
} from "./import-battle.js";
export { loadProject, PROJECT_FILES, type Project } from "./project.js";
export { type SurveyOptions, surveyTroops, type TroopOdds } from "./survey.js";
