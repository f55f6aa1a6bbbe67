export { advanceBattle, autoplayBattle } from "./autoplay.js";
export { sampleBattle } from "./battles.js";
export { sampleParty } from "./party.js";
export { sampleRules } from "./rules.js";
