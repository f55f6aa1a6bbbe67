export {
  type Goal,
  type MatchOdds,
  type MatchResult,
  type MatchSide,
  matchOdds,
  playMatch,
  strengthOf,
} from "./match.js";
export { sampleClub } from "./sample-club.js";
export { sampleSquad } from "./sample-squad.js";
