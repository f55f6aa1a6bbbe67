// A process for each benchmark keeps one's compiled code and garbage out of the next one's figure.
import { benchmarkOf } from "./suites.js";

const benchmark = await benchmarkOf(process.argv[2] ?? "");
process.stdout.write(JSON.stringify(await benchmark?.measure()));
