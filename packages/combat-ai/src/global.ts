// What dist/global.js gives a script tag.

export * from "./encounter/index.js";
export * from "./fight/index.js";
export * from "./index.js";
