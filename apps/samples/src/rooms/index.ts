export { binLabel, binsOf } from "./bins.js";
export { cryptTable, oldRoom } from "./samples.js";
