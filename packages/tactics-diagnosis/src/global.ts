// What dist/global.js gives a script tag.
export * from "./index.js";
export * from "./locales/en/index.js";
export * from "./locales/pt-br/index.js";
