// These install what is committed, not what is in the working tree.
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { exampleFaults } from "../../src/examples.js";
import { ROOT } from "../../src/workspace.js";
import { expectWorkingCli, INSTALL_TIME, newProject } from "../outside.js";

const REPOSITORY = `git+${pathToFileURL(resolve(ROOT))}`;

it("npm installs the repository as the oddsmith command", { timeout: INSTALL_TIME }, async () => {
  const project = newProject();
  await project.install("--allow-git=root", REPOSITORY);
  await expectWorkingCli(project);
});

it("pnpm installs one package from its folder in the repository", {
  timeout: INSTALL_TIME,
}, async () => {
  const { folder, run } = newProject();
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const { stdout: commit } = await run("git", ["-C", ROOT, "rev-parse", "HEAD"]);
  const source = `${REPOSITORY}#${commit}&path:packages/combat-ai`;
  writeFileSync(
    join(folder, "pnpm-workspace.yaml"),
    `allowBuilds:\n  "@oddsmith/combat-ai@${source}": true\n`,
  );

  await run("npx", ["--yes", "--allow-scripts=pnpm", packageManager, "add", source]);
  expect(await exampleFaults("combat-ai", folder)).toEqual([]);
});
