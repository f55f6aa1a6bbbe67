import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const MAIN = fileURLToPath(new URL("../dist/main.js", import.meta.url));

const RUNNER = fileURLToPath(new URL("command-runner.js", import.meta.url));

/** The process that runs this worker's commands. It ends when the worker does. */
let runner = null;
let lastCommand = Promise.resolve();

/**
 * Runs the built CLI in a process that has it loaded already, one command at a time. It inherits no
 * environment, so no real key can reach a test.
 */
export function oddsmith(args, { input = "", env = {}, cwd = tmpdir() } = {}) {
  // Node reads this variable only as it starts.
  if (env.NODE_OPTIONS) return oddsmithProcess(args, { input, env, cwd });
  const result = lastCommand.then(() => askRunner({ args: args.map(String), input, env, cwd }));
  lastCommand = result.catch(() => {});
  return result;
}

async function askRunner(command) {
  if (!runner?.connected) {
    runner = fork(RUNNER, [MAIN], {
      env: {},
      execArgv: [],
      stdio: ["pipe", "pipe", "inherit", "ipc"],
    });
  }
  const child = runner;
  const answered = new AbortController();
  // A command that outlasts its test would hold up every later one.
  onTestFinished(() => void (answered.signal.aborted || child.kill("SIGKILL")));
  child.send(command);
  const [result] = await Promise.race([
    once(child, "message", answered),
    once(child, "exit", answered).then(() => []),
  ]);
  answered.abort();
  if (!result) throw new Error(`The process ended during: oddsmith ${command.args.join(" ")}`);
  return result;
}

/** Runs the CLI in a process of its own, for commands that overlap, or that use its real pipes. */
export async function oddsmithProcess(args, { input = "", env = {}, cwd = tmpdir() } = {}) {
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
