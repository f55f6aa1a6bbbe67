// What dist/global.js gives a script tag.
export * from "./index.js";
