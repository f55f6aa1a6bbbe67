import { defineConfig } from "tsup";
import { licenseNotices } from "./license-notices.js";

// Everything is bundled, so the CLI installs alone. Dynamic imports stay separate chunks.
export default defineConfig({
  entry: ["src/main.ts"],
  format: "esm",
  platform: "node",
  target: "node20",
  clean: true,
  loader: { ".yaml": "text" },
  esbuildPlugins: [licenseNotices],
  // Bundled CommonJS libraries call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
