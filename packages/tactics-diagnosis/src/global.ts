// What dist/global.js gives a script tag.
export * from "./index.js";
export * from "./locales/en.js";
export * from "./locales/pt-br.js";
