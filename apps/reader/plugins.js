// An exported book holds its player as text. These give a bundler that text, as `virtual:player`.
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { noticesFor } from "@oddsmith/config/license-notices";
import { build } from "esbuild";

const NAME = "virtual:player";

async function bundled(file) {
  const { outputFiles, metafile } = await build({
    entryPoints: [fileURLToPath(new URL(`src/player/${file}`, import.meta.url))],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2020",
    metafile: true,
    write: false,
  });
  // An export is handed on by its author, so it carries the licenses itself.
  const notices = noticesFor(metafile);
  const comment = notices && `/*\n${notices.replaceAll("*/", "* /").replaceAll("\r", "")}\n*/\n`;
  const text = comment + outputFiles[0].text;
  return JSON.stringify({ text, sha256: createHash("sha256").update(text).digest("base64") });
}

async function playerModule() {
  const [script, styles] = await Promise.all([bundled("main.ts"), bundled("reader.css")]);
  return `export const script = ${script};\nexport const styles = ${styles};\n`;
}

export const esbuildPlayer = {
  name: NAME,
  setup({ onResolve, onLoad }) {
    onResolve({ filter: new RegExp(`^${NAME}$`) }, () => ({ namespace: NAME, path: NAME }));
    onLoad({ filter: /./, namespace: NAME }, async () => ({ contents: await playerModule() }));
  },
};

export const vitePlayer = {
  name: NAME,
  resolveId: (id) => (id === NAME ? `\0${NAME}` : null),
  load: (id) => (id === `\0${NAME}` ? playerModule() : null),
};
