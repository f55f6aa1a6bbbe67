// Runs the built CLI once for each message from run-cli.ts, all in this one process. Starting Node
// and loading the bundle take far longer than most commands do.
import { once } from "node:events";
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";

const [, , main] = process.argv;
let runs = 0;

// Should a check on a model's address ever break, its test must still not reach a real provider.
const { fetch } = globalThis;
globalThis.fetch = async (url, init) => {
  if (new URL(url).hostname !== "127.0.0.1") throw new Error(`A test may not fetch ${url}.`);
  return fetch(url, init);
};

/** Collects what is written to a stream from now on. */
function capture(stream) {
  const chunks = [];
  stream.write = (chunk) => {
    chunks.push(chunk);
    return true;
  };
  return chunks;
}

/** Returns when a process of its own would exit: once the command has left nothing to wait for. */
async function runMain() {
  process.channel.unref();
  // A new query makes the entry run again. The chunks that it imports stay loaded.
  await import(`${pathToFileURL(main)}?run=${runs++}`);
  await once(process, "beforeExit");
  process.channel.ref();
  process.emit("exit");
}

async function run({ args, input, env, cwd }) {
  const stdin = Readable.from([Buffer.from(input)]);
  Object.defineProperty(process, "stdin", { value: stdin, configurable: true });
  Object.assign(process, { argv: [process.execPath, main, ...args], env, exitCode: 0 });
  process.chdir(cwd);
  const stdout = capture(process.stdout);
  const stderr = capture(process.stderr);

  await runMain();

  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.removeAllListeners(signal);
  for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners("error");
  return { status: process.exitCode, stdout: stdout.join(""), stderr: stderr.join("") };
}

process.on("message", async (command) => process.send(await run(command)));
