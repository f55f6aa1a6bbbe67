export { advanceBattle, autoplayBattle, autoplaySteps } from "./autoplay.js";
export { sampleBattle } from "./battles.js";
export { sampleParty } from "./party.js";
export { rulesFor, sampleRules } from "./rules.js";
