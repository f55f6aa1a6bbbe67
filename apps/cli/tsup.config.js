import { licenseNotices } from "@oddsmith/config/license-notices";
import { esbuildPlayer } from "@oddsmith/reader/plugins";
import { defineConfig } from "tsup";

// Everything is bundled, so the CLI installs alone. Dynamic imports stay separate chunks.
export default defineConfig({
  entry: ["src/main.ts"],
  format: "esm",
  platform: "node",
  target: "node20",
  clean: true,
  esbuildOptions(options) {
    // jsonc-parser's `main` loads its parts in a way that no bundler can follow.
    options.mainFields = ["module", "main"];
    // Our packages' entries import chunks that they do not use, and it is right to drop them.
    options.logOverride = { "ignored-bare-import": "silent" };
  },
  loader: { ".yaml": "text" },
  esbuildPlugins: [esbuildPlayer, licenseNotices()],
  // Bundled CommonJS libraries call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
