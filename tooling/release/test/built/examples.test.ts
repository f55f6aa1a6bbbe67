import { join } from "node:path";
import { expect, it } from "vitest";
import { builtExampleFaults } from "../../src/examples.js";
import { LIBRARIES, ROOT } from "../../src/workspace.js";

it.each(LIBRARIES)("the examples in the manual of %s do what it says", async (name) => {
  expect(await builtExampleFaults(name)).toEqual([]);
});

it("so does the example in the root README", async () => {
  expect(await builtExampleFaults("combat-ai", [join(ROOT, "README.md")])).toEqual([]);
});
