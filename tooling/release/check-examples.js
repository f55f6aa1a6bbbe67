// Checks the examples in one built package's manual: node tooling/release/check-examples.js NAME
import { builtExampleFaults } from "./src/examples.js";

const faults = await builtExampleFaults(process.argv[2]);
console.log(faults.join("\n\n") || "Every example compiles, runs and prints what the manual says.");
process.exitCode = faults.length > 0 ? 1 : 0;
