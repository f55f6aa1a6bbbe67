import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { licenseNotices } from "./license-notices.js";

const internal = fileURLToPath(new URL("../../packages/internal", import.meta.url));

// Without these paths the declarations would import the private packages instead of inlining them.
const internalPaths = {
  "@oddsmith/analysis": [`${internal}/analysis/src/index.ts`],
  "@oddsmith/chance": [`${internal}/chance/src/index.ts`],
  "@oddsmith/chance/rng": [`${internal}/chance/src/rng.ts`],
  "@oddsmith/documents": [`${internal}/documents/src/index.ts`],
  "@oddsmith/formula": [`${internal}/formula/src/index.ts`],
  "@oddsmith/tactic": [`${internal}/tactic/src/index.ts`],
  "@oddsmith/validation": [`${internal}/validation/src/index.ts`],
};

const common = {
  platform: "neutral",
  target: "es2020",
  // jsonc-parser is inlined from its ES modules: its `main` would break in users' bundles.
  esbuildOptions: (options) => Object.assign(options, { mainFields: ["module", "main"] }),
};

/** `combatAi`, for the package in combat-ai/. */
function globalKey() {
  return basename(process.cwd()).replace(/-(.)/g, (_, letter) => letter.toUpperCase());
}

/**
 * The builds of a published package: ESM, with the internal packages inlined, and src/global.ts
 * with all its dependencies, for a script tag.
 * @param {Record<string, string>} entry the source file of each subpath
 */
export function libraryConfig(entry) {
  const modules = {
    ...common,
    entry,
    format: "esm",
    // The two builds run at once.
    clean: ["!global.*"],
    esbuildPlugins: [licenseNotices()],
    // `npm run typecheck` checks the types. Doing it here too would take most of the build's time.
    dts: { compilerOptions: { noCheck: true, ignoreDeprecations: "6.0", paths: internalPaths } },
  };
  const script = {
    ...common,
    entry: ["src/global.ts"],
    format: "iife",
    globalName: `Oddsmith.${globalKey()}`,
    outExtension: () => ({ js: ".js" }),
    noExternal: [/./],
    minify: true,
    esbuildPlugins: [licenseNotices("global.LICENSES.txt")],
  };
  return [modules, script];
}
