export { sampleSquad } from "./sample-squad.js";
