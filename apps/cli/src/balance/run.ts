import { spawnSync } from "node:child_process";
import { dirname } from "node:path";
import { fail } from "@oddsmith/validation";
import { EXIT_FAILED } from "../failure.js";
import { aboutFile, readDataFile, userPath } from "../files.js";
import type { JsonOption } from "../options.js";
import { withElapsed } from "../terminal/elapsed.js";
import { print, report } from "../terminal/output.js";
import { drawSummary, drawTest, type TestResult } from "./draw.js";
import { judge } from "./judge.js";
import { type BalanceTest, loadTests } from "./test-file.js";

const OUTPUT_LIMIT = 256 * 2 ** 20;

/** `oddsmith test`. */
export async function runTests(file: string, options: JsonOption): Promise<void> {
  const folder = dirname(userPath(file));
  const tests = (await readDataFile(file, loadTests, ["name"])).map((test, index) => {
    const result = aboutFile(file, () => runTest(test, index, folder));
    if (!options.json) print(drawTest(result));
    return result;
  });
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
  const result: unknown = isJson ? JSON.parse(stdout) : undefined;
  const checks = Object.entries(isJson ? expect : {}).map(([path, expected]) =>
    judge(result, path, expected, [index, "expect", path]),
  );
  // A check that found errors, for one, prints its result and still fails.
  const error = status === 0 ? null : said || "The command failed. Run it alone to see why.";
  return { name, passed: error === null && checks.every(({ passed }) => passed), checks, error };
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
