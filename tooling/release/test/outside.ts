import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { onTestFinished } from "vitest";

/** Time enough to install and build the whole workspace on a slow machine. */
export const INSTALL_TIME = 20 * 60_000;

// What the package managers that started this test tell their children about this checkout.
const INHERITED =
  /^(npm_(package_|lifecycle_|config_(user_agent|local_prefix|allow_scripts|yes|call|package))|pnpm_|INIT_CWD|NODE_PATH)/i;

/** An empty folder outside the checkout, removed when the test ends, and a way to run in it. */
export function emptyFolder(extraEnv = {}) {
  const folder = mkdtempSync(join(tmpdir(), "oddsmith release "));
  onTestFinished(() => rmSync(folder, { recursive: true }), INSTALL_TIME);
  const ownEnv = Object.entries(process.env).filter(([key]) => !INHERITED.test(key));
  const env = { ...Object.fromEntries(ownEnv), ...extraEnv };
  return { folder, run: execa({ cwd: folder, env, extendEnv: false, stdin: "ignore" }) };
}

/** A user's new project. */
export function newProject(extraEnv = {}) {
  const { folder, run } = emptyFolder(extraEnv);
  writeFileSync(
    join(folder, "package.json"),
    '{ "name": "game", "private": true, "type": "module" }',
  );
  return {
    folder,
    run,
    install: (...args) =>
      run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...args]),
    oddsmith: (...args) => run("npx", ["--no-install", "--", "oddsmith", ...args]),
  };
}
