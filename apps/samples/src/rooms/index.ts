export { binLabel, binsOf } from "./bins.js";
export { cryptTable, mineTable, oldRoom } from "./samples.js";
export { formatMean, formatOdds } from "./wording.js";
