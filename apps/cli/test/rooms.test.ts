import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { oddsmith, oddsmithJson, scratchFile } from "./run-cli.js";

const phantoms = (enemies) =>
  enemies.filter(({ type, dead }) => type === "phantom" && !dead).length;

describe("rooms spawn", () => {
  it("streams 100,000 rooms within the cap, as one JSON document", async () => {
    const table = scratchFile("small.yaml", "count: 2\ntypes: { phantom: { cap: 1 }, fly: {} }");
    const { rooms } = await oddsmithJson(["rooms", "spawn", table, "--rooms", "100000"]);
    expect(rooms).toHaveLength(100_000);
    expect(rooms.filter(({ enemies }) => enemies.length !== 2 || phantoms(enemies) > 1)).toEqual(
      [],
    );
  });

  it("reports the seed that it chose, which repeats the run", async () => {
    const first = await oddsmithJson(["rooms", "spawn", "--rooms", "2"]);
    expect(await oddsmithJson(["rooms", "spawn", "--rooms", "2", "--seed", first.seed])).toEqual(
      first,
    );
  });

  it("draws every enemy of a room", async () => {
    const { stdout } = await oddsmith(["rooms", "spawn", "--seed", "3"]);
    const floor = [...stdout.matchAll(/│(.*)│/g)].map(([, row]) => row).join("");
    expect(floor.replaceAll(" ", "")).toBe("HPHHSSS");
    expect(stdout).toContain("P phantom: 1 of 2");
    expect(stdout).toContain("Spawned 7 enemies in room (1 phantoms, limit: 2)");
  });

  it("refuses more rooms than its limit", async () => {
    const { status, stderr } = await oddsmith(["rooms", "spawn", "--rooms", "1000001"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("from 1 to 1000000")]);
  });
});

describe("rooms restore", () => {
  const save = { door: "open", enemies: Array(3).fill({ type: "phantom", health: 6 }) };

  it("converts a save, and writes it back only when asked", async () => {
    const file = scratchFile("room.json", JSON.stringify(save));
    const result = await oddsmithJson(["rooms", "restore", file, "--seed", "1"]);
    expect(result).toMatchObject({
      seed: "1",
      door: "open",
      events: [{ kind: "converted", index: 2 }],
    });
    expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(save);

    await oddsmith(["rooms", "restore", file, "--seed", "1", "--out", file]);
    const again = await oddsmithJson(["rooms", "restore", file]);
    expect(again).toMatchObject({ enemies: result.enemies, events: [] });
  });

  it.each(["9007199254740993", "123456789012345678901234"])(
    "keeps comments, and %s",
    async (id) => {
      const enemy = `{ "type": "phantom", "guid": ${id} }`;
      const start = `// Level 3\n{\n  "enemies": [\n    ${enemy}, // first\n    ${enemy},\n`;
      const file = scratchFile("room.json", `${start}    ${enemy}\n  ]\n}\n`);
      expect((await oddsmith(["rooms", "restore", file, "--out", file])).status).toBe(0);
      const written = readFileSync(file, "utf8");
      expect(written.slice(0, start.length)).toBe(start);
      expect([id, '"phantom"'].map((part) => written.split(part).length - 1)).toEqual([3, 2]);

      const { status, stderr } = await oddsmith(["rooms", "restore", file, "--json"]);
      expect(status).toBe(2);
      expect(stderr).toContain('"guid" is too large');
    },
  );

  it("says where the room's own keys meet those of the report", async () => {
    const file = scratchFile("room.json", '{ "seed": 5, "events": ["trap"], "enemies": [] }');
    const { stderr } = await oddsmith(["rooms", "restore", file, "--seed", "9", "--json"]);
    expect(stderr).toMatch(/used the seed 9.*\n.*"events" hides/);
  });

  it("does not write over another file", async () => {
    const other = scratchFile("notes.txt", "mine");
    const { status } = await oddsmith(["rooms", "restore", "--out", other]);
    expect([status, readFileSync(other, "utf8")]).toEqual([2, "mine"]);
  });
});

describe("table files", () => {
  it("follows extends across folders and formats", async () => {
    const base = scratchFile("base.json", '{ "extends": "classic", "count": 9 }');
    const floor = join(dirname(base), "floors", "one.yaml");
    mkdirSync(dirname(floor));
    writeFileSync(floor, "extends: ../base.json\ntypes: { bat: {} }");
    const { count, types } = await oddsmithJson(["rooms", "odds", floor]);
    expect([count.mean, Object.keys(types).length]).toEqual([9, 5]);
  });

  it.each([
    ["extends: ./table.yaml", /A cycle: .*table.yaml extends .*table.yaml/],
    ["extends: gone.yaml", /gone.yaml: no such file/],
    ["count: 1\ntypes:\n  rat: { wieght: 2 }", /table.yaml: line 3.*Did you mean "weight"/],
  ])("refuses %j with status 2", async (text, message) => {
    const { status, stderr } = await oddsmith(["rooms", "spawn", scratchFile("table.yaml", text)]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

it("gives the classic odds, and the chance of a condition", async () => {
  const bounds = ["--at-least", "phantom=1", "--at-most", "phantom=1"];
  const odds = await oddsmithJson(["rooms", "odds", ...bounds]);
  expect(odds.capHitChance).toBeCloseTo(9295 / 65536, 12);
  expect(odds.types.phantom.distribution).toHaveLength(3);
  expect(odds.condition.chance).toBeCloseTo(24327 / 65536, 12);
});

it("says when the odds are sampled", async () => {
  const { stdout } = await oddsmith(["rooms", "odds", "--state-limit", "1", "--samples", "10000"]);
  expect(stdout).toContain("before placement. Sampled from 10,000 rooms (±0.98 points");
});

it("fails a check on an error, and not on a warning", async () => {
  const check = (text) => oddsmith(["rooms", "check", scratchFile("table.yaml", text)]);
  expect(await check("budget: 1\ntypes: { ogre: { cost: 2 } }")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("error budget_fits_nothing"),
  });
  expect(await check("extends: classic\ncount: 2")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("warning cap_never_binds"),
  });
});

it("compares one table with the classic", async () => {
  const file = scratchFile("big.yaml", "extends: classic\ncount: 8");
  const { stdout } = await oddsmith(["rooms", "compare", file]);
  expect(stdout).toMatch(/Enemies in all +5\.50 +8\.00 +\+2\.50/);
});
