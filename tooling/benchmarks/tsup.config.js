import { defineConfig } from "tsup";

// The packages stay external: a benchmark measures the built files that users get.
export default defineConfig({
  entry: ["src/main.ts", "src/measure-one.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  loader: { ".yaml": "text" },
});
