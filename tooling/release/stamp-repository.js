// npm accepts provenance only from the repository that a manifest names, so the release workflow
// writes its own address into each manifest just before it publishes.
import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { folderOf, manifestOf, PUBLISHED, ROOT } from "./src/workspace.js";

for (const name of PUBLISHED) {
  const directory = relative(ROOT, folderOf(name)).replaceAll("\\", "/");
  const repository = { type: "git", url: process.argv[2], directory };
  const manifest = JSON.stringify({ ...manifestOf(name), repository }, null, 2);
  writeFileSync(join(folderOf(name), "package.json"), `${manifest}\n`);
}
