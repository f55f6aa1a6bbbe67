// What dist/global.js gives a script tag.

export * from "./index.js";
export * from "./odds/index.js";
export * from "./play/index.js";
