import { expect, it } from "vitest";
import { builtExampleFaults } from "../../src/examples.js";
import { LIBRARIES } from "../../src/workspace.js";

it.each(LIBRARIES)("the examples in the manual of %s do what it says", async (name) => {
  expect(await builtExampleFaults(name)).toEqual([]);
});
