import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fail } from "@oddsmith/validation";
import { EXIT_FAILED } from "../failure.js";
import { readDataFile, userPath } from "../files.js";
import type { JsonOption } from "../options.js";
import { withElapsed } from "../terminal/elapsed.js";
import { print, report } from "../terminal/output.js";
import { drawSummary, drawTest, type TestResult } from "./draw.js";
import { judge } from "./judge.js";
import { unexpectedStub } from "./stubs.js";
import { type BalanceTest, loadTests } from "./test-file.js";

const OUTPUT_LIMIT = 256 * 2 ** 20;

/** `oddsmith test`. */
export async function runTests(file: string, options: JsonOption): Promise<void> {
  const folder = dirname(userPath(file));
  const run = (test: BalanceTest, index: number): TestResult => {
    const result = runTest(test, index, folder);
    if (!options.json) print(drawTest(result));
    return result;
  };
  // Tests run while the file is open, so that a fault that they show in it has its line.
  const tests = await readDataFile(file, (value) => loadTests(value).map(run), ["name"]);
  const passed = tests.every((test) => test.passed);
  report(options, { passed, tests }, () => drawSummary(tests));
  if (!passed) process.exitCode = EXIT_FAILED;
}

function runTest({ name, args, expect }: BalanceTest, index: number, folder: string): TestResult {
  const { status, stdout, stderr } = withElapsed(`testing ${name}`, () => oddsmith(args, folder));
  const said = stderr
    .replace(/^(Still .*\n)+/gm, "")
    .replace(/^error: /, "")
    .trim();
  const isJson = /^\s*[[{]/.test(stdout);
  if (status === 2 || (status === 0 && !isJson)) {
    fail("invalid_test", [index, "run"], said || "It printed no result.");
  }
  if (status === 0 && !args.some((arg) => isFile(folder, arg))) {
    fail("invalid_test", [index, "run"], "It names no file, so it would test a bundled sample.");
  }
  const result: unknown = isJson ? JSON.parse(stdout) : undefined;
  const checks = Object.entries(isJson ? expect : {}).map(([path, expected]) =>
    judge(result, path, expected, [index, "expect", path]),
  );
  // A check that found errors, for one, prints its result and still fails.
  const failure = said || "The command failed. Run it alone to see why.";
  const error = status === 0 ? unexpectedStub(result, expect) : failure;
  const note = status === 0 && said.startsWith("note: ") ? said.replaceAll("\n", " ") : null;
  const passed = error === null && checks.every((check) => check.passed);
  return { name, passed, checks, error, note };
}

function isFile(folder: string, arg: string): boolean {
  const path = resolve(folder, arg.replace(/^--[^=]+=/, ""));
  return existsSync(path) && statSync(path).isFile();
}

/** Runs this program again, with no shell and no environment, so that no key can reach it. */
function oddsmith(args: readonly string[], cwd: string) {
  const words = [...process.execArgv, process.argv[1] as string, ...args, "--json"];
  const env = { NODE_OPTIONS: process.env.NODE_OPTIONS };
  const options = { cwd, env, input: "", encoding: "utf8", maxBuffer: OUTPUT_LIMIT } as const;
  const run = spawnSync(process.execPath, words, options);
  if (run.error) throw run.error;
  return run;
}
