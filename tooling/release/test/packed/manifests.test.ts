import { execa } from "execa";
import { expect, it } from "vitest";
import { LIBRARIES, PUBLISHED, SCRIPT_BUILD, tarballOf } from "../../src/workspace.js";

const tool = execa({ preferLocal: true, reject: false, all: true });

it.each(PUBLISHED)("publint finds nothing in %s", async (name) => {
  const { exitCode, all } = await tool("publint", ["--strict", tarballOf(name)]);
  expect(exitCode, all).toBe(0);
});

it.each(LIBRARIES)("attw resolves the types of %s", async (name) => {
  const options = ["--profile=esm-only", "--exclude-entrypoints", SCRIPT_BUILD];
  const { exitCode, all } = await tool("attw", [tarballOf(name), ...options]);
  expect(exitCode, all).toBe(0);
});
