#!/usr/bin/env node
import { reportFailure } from "./failure.js";
import { runProgram } from "./program.js";

// A reader that has seen enough, such as `head`, closes the pipe. That is not a failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit();
  });
}

try {
  await runProgram(process.argv.slice(2));
} catch (error) {
  process.exitCode = reportFailure(error);
}
