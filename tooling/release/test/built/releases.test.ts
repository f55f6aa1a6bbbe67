// Both promises, against each release. Its own build wrote the saves and their results, and the
// examples are those of its manuals. Never edit either.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { builtExampleFaults } from "../../src/examples.js";
import { LIBRARIES } from "../../src/workspace.js";
import { emptyFolder } from "../outside.js";
import { GO_ON } from "./go-on.js";

/** By release and package: output that has changed on purpose, with a changeset that says so. */
const CORRECTED = {
  "first-release": {
    // Minutes in a second tactic now take a little off the first.
    "tactics-familiarity": [["0.60 0.988", "0.59 0.987"]],
  },
  "second-release": {},
};

describe.each(Object.keys(CORRECTED))("the %s", (release) => {
  const fixtures = fileURLToPath(new URL(`../fixtures/${release}`, import.meta.url));

  it.each(LIBRARIES)("has examples for %s that do what they did", async (name) => {
    const folder = join(fixtures, "examples", name);
    const copies = emptyFolder().folder;
    const pages = readdirSync(folder).map((file) => {
      let text = readFileSync(join(folder, file), "utf8");
      for (const [was, now] of CORRECTED[release][name] ?? []) text = text.replace(was, now);
      writeFileSync(join(copies, file), text);
      return join(copies, file);
    });
    expect(await builtExampleFaults(name, pages)).toEqual([]);
  });

  const saves = readdirSync(join(fixtures, "saves"));

  it.each(saves)("wrote a %s that opens whole, and goes on alike", async (file) => {
    const [entries, goOn] = GO_ON[basename(file, ".json")];
    const modules = await Promise.all(entries.map((entry) => import(`@oddsmith/${entry}`)));
    const fixture = JSON.parse(readFileSync(join(fixtures, "saves", file), "utf8"));
    const { opened, result } = goOn(Object.assign({}, ...modules), structuredClone(fixture));
    const { version: _, ...content } = fixture.save;
    expect(opened).toMatchObject(content);
    expect(result).toEqual(fixture.result);
  });
});
