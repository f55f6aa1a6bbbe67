// Both promises, against the first release. Its own build wrote the saves and their results, and
// the examples are those of its manuals. Never edit either.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { builtExampleFaults } from "../../src/examples.js";
import { LIBRARIES } from "../../src/workspace.js";
import { GO_ON } from "./go-on.js";

const FIXTURES = fileURLToPath(new URL("../fixtures/first-release", import.meta.url));

it.each(LIBRARIES)("the first release's examples for %s do what they did", async (name) => {
  const folder = join(FIXTURES, "examples", name);
  const pages = readdirSync(folder).map((file) => join(folder, file));
  expect(await builtExampleFaults(name, pages)).toEqual([]);
});

it.each(Object.entries(GO_ON))(
  "its %s opens whole, and goes on alike",
  async (format, [entry, goOn]) => {
    const fixture = JSON.parse(readFileSync(join(FIXTURES, `saves/${format}.json`), "utf8"));
    const { opened, result } = goOn(await import(`@oddsmith/${entry}`), structuredClone(fixture));
    const { version: _, ...content } = fixture.save;
    expect(opened).toMatchObject(content);
    expect(result).toEqual(fixture.result);
  },
);
