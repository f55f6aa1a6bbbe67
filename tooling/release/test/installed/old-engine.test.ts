// Node 14 has the V8 of Chromium 84, just older than RPG Maker MZ's. OLD_NODE is its path.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { execa } from "execa";
import { beforeAll, expect, it } from "vitest";
import { blocksOf } from "../../src/examples.js";
import { PAGE_OUTPUT, pageScripts } from "../../src/script-page.js";
import { folderOf, LIBRARIES, tarballOf } from "../../src/workspace.js";
import { emptyFolder, INSTALL_TIME, newProject } from "../outside.js";

const { OLD_NODE } = process.env;

/** A bundled CommonJS library calls `require` for Node's own modules. */
const REQUIRE =
  'import { createRequire } from "module"; const require = createRequire(import.meta.url);';

beforeAll(async () => {
  const version = OLD_NODE && (await execa(OLD_NODE, ["--version"])).stdout;
  if (!version?.startsWith("v14.")) throw new Error("Set OLD_NODE to the path of Node 14.");
});

it("the script builds predict on an old engine", async () => {
  const { folder, run } = emptyFolder();
  writeFileSync(join(folder, "page.cjs"), pageScripts().join(";\n"));
  expect((await run(OLD_NODE, ["page.cjs"])).stdout).toBe(PAGE_OUTPUT);
});

it.each(LIBRARIES)("so does the first example of %s", { timeout: INSTALL_TIME }, async (name) => {
  const { folder, install, run } = newProject();
  await install(tarballOf(name));
  const blocks = blocksOf(join(folderOf(name), "README.md")).filter(({ file }) => file);
  for (const { file, text } of blocks) writeFileSync(join(folder, file), text);
  const { file, output } = blocks.find(({ runs }) => runs);

  // As a game's bundler would, this rewrites newer syntax, and adds no missing built-in.
  const outfile = join(folder, "game.mjs");
  const bundle = { bundle: true, format: "esm", platform: "node", target: "node14.8" };
  await build({ ...bundle, banner: { js: REQUIRE }, entryPoints: [join(folder, file)], outfile });
  expect((await run(OLD_NODE, [outfile])).stdout.trimEnd()).toBe(output.trimEnd());
});
