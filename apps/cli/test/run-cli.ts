import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const MAIN = fileURLToPath(new URL("../dist/main.js", import.meta.url));

/** Runs the built CLI. It inherits no environment, so no real key can reach a test. */
export async function oddsmith(args, { input = "", env = {}, cwd = tmpdir() } = {}) {
  const child = spawn(process.execPath, [MAIN, ...args], { cwd, env });
  child.stdin.on("error", () => {}).end(input);
  const exited = new Promise((resolve) => child.on("close", resolve));
  const [status, stdout, stderr] = await Promise.all([
    exited,
    text(child.stdout),
    text(child.stderr),
  ]);
  return { status, stdout, stderr };
}

/** Runs the CLI with `--json` and returns its document. It throws unless the status is 0. */
export async function oddsmithJson(args, options) {
  const { status, stdout, stderr } = await oddsmith([...args, "--json"], options);
  if (status !== 0) throw new Error(`Exit status ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** A path in a folder that lasts for the current test. It is written if `content` is given. */
export function scratchFile(name, content) {
  const folder = mkdtempSync(join(tmpdir(), "oddsmith test "));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}
