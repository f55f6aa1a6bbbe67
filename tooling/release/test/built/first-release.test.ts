// Both promises, against the first release. Its own build wrote the saves and their results, and
// the examples are those of its manuals. Never edit either.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { builtExampleFaults } from "../../src/examples.js";
import { LIBRARIES } from "../../src/workspace.js";
import { emptyFolder } from "../outside.js";
import { GO_ON } from "./go-on.js";

const FIXTURES = fileURLToPath(new URL("../fixtures/first-release", import.meta.url));

/** Output that has changed on purpose, each time with a changeset that says so. */
const CORRECTED = {
  // Minutes in a second tactic now take a little off the first.
  "tactics-familiarity": [["0.60 0.988", "0.59 0.987"]],
};

it.each(LIBRARIES)("the first release's examples for %s do what they did", async (name) => {
  const folder = join(FIXTURES, "examples", name);
  const copies = emptyFolder().folder;
  const pages = readdirSync(folder).map((file) => {
    let text = readFileSync(join(folder, file), "utf8");
    for (const [was, now] of CORRECTED[name] ?? []) text = text.replace(was, now);
    writeFileSync(join(copies, file), text);
    return join(copies, file);
  });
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
