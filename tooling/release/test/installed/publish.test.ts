import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, it } from "vitest";
import { exampleFaults } from "../../src/examples.js";
import { folderOf, LIBRARIES, manifestOf, PUBLISHED, ROOT } from "../../src/workspace.js";
import { emptyFolder, INSTALL_TIME, newProject } from "../outside.js";
import { startRegistry } from "./registry.js";

const CHANGESET = '---\n"@oddsmith/tactics-diagnosis": major\n---\n\nRehearse a release.\n';

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/** A clone in which every package can be published only to the rehearsal's registry. */
async function cloneFor({ url, npmrc }) {
  const clone = emptyFolder();
  await clone.run("git", ["clone", ROOT, "."]);
  writeFileSync(join(clone.folder, ".npmrc"), npmrc);
  for (const name of PUBLISHED) {
    const file = join(clone.folder, relative(ROOT, folderOf(name)), "package.json");
    const publishConfig = { registry: url, "@oddsmith:registry": url };
    writeFileSync(file, JSON.stringify({ ...readJson(file), publishConfig }, null, 2));
  }
  return clone;
}

it("changesets versions and publishes packages that install", {
  timeout: INSTALL_TIME,
}, async () => {
  const registry = await startRegistry();
  const clone = await cloneFor(registry);
  writeFileSync(join(clone.folder, ".changeset/rehearsal.md"), CHANGESET);
  await clone.run("npm", ["run", "changeset", "--", "version"]);
  await clone.run("npm", ["run", "release", "--", "--no-git-tag"]);

  const game = newProject();
  writeFileSync(join(game.folder, ".npmrc"), registry.npmrc);
  await game.install(...PUBLISHED.map((name) => `@oddsmith/${name}`));
  const versionOf = (name) =>
    readJson(join(game.folder, "node_modules/@oddsmith", name, "package.json")).version;

  const nextMajor = `${Number.parseInt(manifestOf("tactics-diagnosis").version, 10) + 1}.0.0`;
  expect(versionOf("tactics-diagnosis")).toBe(nextMajor);
  expect(versionOf("tactics-familiarity")).toBe(nextMajor);
  expect((await game.oddsmith("--version")).stdout).toBe(versionOf("cli"));
  for (const name of LIBRARIES) expect(await exampleFaults(name, game.folder)).toEqual([]);
});
