import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = new URL("../../", import.meta.url);

const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

/** Runs a script in this process, so that signals and the exit status are its own. */
export async function runScript(path, args) {
  const script = new URL(path, root);
  process.argv = [process.execPath, fileURLToPath(script), ...args];
  await import(script);
}

/**
 * Runs the pinned pnpm through npx, so that nothing has to be installed globally, and exits if it
 * fails. A quiet run leaves piped input alone and shows its output only on failure.
 */
export function pnpm(args, { quiet = false } = {}) {
  const npxArgs = ["--yes", "--prefer-offline", "--allow-scripts=pnpm", packageManager, ...args];
  const { error, status, stdout, stderr } = spawnSync("npx", npxArgs, {
    cwd: root,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
    stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit",
    // On Windows npx is a batch file, which only a shell can start.
    shell: process.platform === "win32",
  });
  if (error) throw error;
  if (status === 0) return;
  if (quiet) console.error(`${stdout}${stderr}`);
  process.exit(status ?? 1);
}
