import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderOf, ROOT } from "../../src/workspace.js";

// A package is installed alone, so each that takes formulas ships the page about them.
it.each(["combat-ai", "room-spawner", "gamebook-agent"])("%s ships docs/formulas.md", (name) => {
  const page = readFileSync(join(ROOT, "docs/formulas.md"), "utf8");
  return expect(page).toMatchFileSnapshot(join(folderOf(name), "docs/formulas.md"));
});
