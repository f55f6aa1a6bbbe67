import { fileURLToPath } from "node:url";
import { licenseNotices } from "./license-notices.js";

const internal = fileURLToPath(new URL("../../packages/internal", import.meta.url));

// Without these paths the declarations would import the private packages instead of inlining them.
const internalPaths = {
  "@oddsmith/analysis": [`${internal}/analysis/src/index.ts`],
  "@oddsmith/chance": [`${internal}/chance/src/index.ts`],
  "@oddsmith/documents": [`${internal}/documents/src/index.ts`],
  "@oddsmith/formula": [`${internal}/formula/src/index.ts`],
  "@oddsmith/tactic": [`${internal}/tactic/src/index.ts`],
  "@oddsmith/validation": [`${internal}/validation/src/index.ts`],
};

/**
 * The build of a published package: ESM, with the internal packages inlined.
 * @param {Record<string, string>} entry the source file of each subpath
 */
export function libraryConfig(entry) {
  return {
    entry,
    format: "esm",
    platform: "neutral",
    target: "es2020",
    clean: true,
    // jsonc-parser is inlined from its ES modules: its `main` would break in users' bundles.
    esbuildOptions: (options) => Object.assign(options, { mainFields: ["module", "main"] }),
    esbuildPlugins: [licenseNotices],
    dts: { compilerOptions: { ignoreDeprecations: "6.0", paths: internalPaths } },
  };
}
