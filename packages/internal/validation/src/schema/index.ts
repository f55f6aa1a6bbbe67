export { dictionary } from "./dictionary.js";
export { openSave, type SaveFormat } from "./saves.js";
export { inspect, type Schema, validate } from "./validate.js";
