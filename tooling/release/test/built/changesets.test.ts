import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { PUBLISHED, ROOT } from "../../src/workspace.js";

// A Markdown formatter takes front matter for a heading, and a release would then stop on it.
it("each changeset begins with its front matter", () => {
  const bump = `"@oddsmith/(${PUBLISHED.join("|")})": (patch|minor|major)\n`;
  const wellFormed = new RegExp(`^---\n(${bump})+---\n\n\\S`);
  const folder = join(ROOT, ".changeset");
  const broken = readdirSync(folder)
    .filter((file) => file.endsWith(".md"))
    .filter((file) => !wellFormed.test(readFileSync(join(folder, file), "utf8")));
  expect(broken).toEqual([]);
});
