// A process for each benchmark keeps one's compiled code and garbage out of the next one's figure.
import { benchmarks } from "./suites.js";

const benchmark = benchmarks.find(({ id }) => id === process.argv[2]);
process.stdout.write(JSON.stringify(await benchmark?.measure()));
