#!/usr/bin/env node
import { EXIT_FAILED, reportFailure, systemCause } from "./failure.js";
import { runProgram } from "./program.js";

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, closes the pipe. That is not a failure.
    if (error.code === "EPIPE") process.exit();
    const cause = systemCause(error) ?? error.message;
    if (stream === process.stdout) reportFailure(new Error(`Cannot write the output: ${cause}.`));
    process.exit(EXIT_FAILED);
  });
}

try {
  await runProgram(process.argv.slice(2));
} catch (error) {
  process.exitCode = reportFailure(error);
}
