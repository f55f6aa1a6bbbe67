export { sampleBattle } from "./battles.js";
export { sampleParty } from "./party.js";
