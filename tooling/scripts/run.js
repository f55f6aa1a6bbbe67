import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const { packageManager } = JSON.parse(readFileSync(`${root}/package.json`, "utf8"));

const toolEnvironment = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };

/** For set-up steps: they must neither read piped input nor write into a command's output. */
export const ASIDE = ["ignore", process.stderr, process.stderr];

function exitOnFailure({ error, status }) {
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs a script in this Node, and exits with its status if it fails. */
export function node(script, args) {
  exitOnFailure(spawnSync(process.execPath, [`${root}/${script}`, ...args], { stdio: "inherit" }));
}

/** Runs the pinned pnpm through npx, so that nothing has to be installed globally. */
export function pnpm(args, stdio = "inherit") {
  const npxArgs = ["--yes", "--prefer-offline", "--allow-scripts=pnpm", packageManager, ...args];
  // On Windows npx is a batch file, which only a shell can start.
  const shell = process.platform === "win32";
  exitOnFailure(spawnSync("npx", npxArgs, { cwd: root, env: toolEnvironment, shell, stdio }));
}
