// Runs the modules that it is given, one after another, and sends its parent what each printed.
// They share this process because loading the package takes longer than any example does.
import { once } from "node:events";
import { pathToFileURL } from "node:url";

let stdout = "";
process.stdout.write = (chunk) => {
  stdout += chunk;
  return true;
};

const runs = [];
for (const file of process.argv.slice(2)) {
  stdout = "";
  try {
    await import(pathToFileURL(file));
    // An example that leaves work for later has ended only when that is done.
    await once(process, "beforeExit");
    runs.push({ stdout });
  } catch (error) {
    runs.push({ stdout, error: error.stack ?? String(error) });
  }
}
process.send(runs);
