import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { typeErrors } from "../../src/typecheck.js";
import { ROOT, tarballOf } from "../../src/workspace.js";
import { INSTALL_TIME, newProject } from "../outside.js";

const EXAMPLES = join(ROOT, "apps/examples");

it.each([
  ["dungeon", ["room-spawner", "combat-ai"]],
  ["season", ["tactics-familiarity", "tactics-diagnosis"]],
])("the %s example runs on two packed packages", { timeout: INSTALL_TIME }, async (game, names) => {
  const { folder, install, run } = newProject();
  await install(...names.map(tarballOf));
  const source = join(folder, "game.ts");
  copyFileSync(join(EXAMPLES, `src/${game}.ts`), source);
  expect(typeErrors([source])).toBe("");

  const { stdout } = await run(process.execPath, ["game.js"], { stripFinalNewline: false });
  expect(stdout).toBe(readFileSync(join(EXAMPLES, `test/fixtures/${game}.txt`), "utf8"));
});
