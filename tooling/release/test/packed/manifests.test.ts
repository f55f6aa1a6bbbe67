import { execa } from "execa";
import { expect, it } from "vitest";
import { LIBRARIES, PUBLISHED, tarballOf } from "../../src/workspace.js";

const tool = execa({ preferLocal: true, reject: false, all: true });

it.each(PUBLISHED)("publint finds nothing in %s", async (name) => {
  const { exitCode, all } = await tool("publint", ["--strict", tarballOf(name)]);
  expect(exitCode, all).toBe(0);
});

it.each(LIBRARIES)("attw resolves the types of %s", async (name) => {
  const { exitCode, all } = await tool("attw", ["--profile=esm-only", tarballOf(name)]);
  expect(exitCode, all).toBe(0);
});
