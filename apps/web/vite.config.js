import { vitePlayer } from "@oddsmith/reader/plugins";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative links let the built site work from any subfolder.
  base: "./",
  worker: { format: "es", plugins: () => [vitePlayer] },
});
