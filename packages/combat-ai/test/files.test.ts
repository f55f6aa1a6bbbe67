import { expect, test } from "vitest";
import * as z from "zod/mini";
import { definitionSchema, saveSchema } from "../src/format/schema.js";
import { loadParty, pickOdds } from "../src/index.js";
import { partySchema } from "../src/monsters/party.js";
import { errorOf, fixture, target } from "./support.js";

test.each([
  ["party", partySchema],
  ["encounter-definition", () => definitionSchema({ statuses: {} })],
  ["encounter", () => saveSchema({ statuses: {} })],
])("the JSON Schema of %s is current", async (name, schema) => {
  const json = JSON.stringify(z.toJSONSchema(schema(), { io: "input" }), null, 2);
  await expect(`${json}\n`).toMatchFileSnapshot(`../schemas/${name}.schema.json`);
});

test("a version 1 party has pinned odds", () => {
  const { targets, targeting, focus } = loadParty(fixture("stored/party-v1.json"));
  const odds = Object.entries(pickOdds(targets, targeting, { focus }));
  expect(odds.map(([id, chance]) => `${id} ${chance.toFixed(9)}`).join(", ")).toMatchInlineSnapshot(
    `"tank 0.422950617, rogue 0.377030478, healer 0.200018904, mage 0.000000000"`,
  );
});

test("a party's problems are all reported, with suggestions for slips", () => {
  const monster = { DEF: 1, hp: 1, hpMax: 0, bufs: [] };
  const { problems } = errorOf(() =>
    loadParty({ targets: [{ playerId: "a", monster }], recentTarget: {} }),
  );
  expect(problems.map(({ code, path, suggestion }) => [code, path.at(-1), suggestion])).toEqual([
    ["unknown_field", "DEF", "def"],
    ["unknown_field", "bufs", "buffs"],
    ["unknown_field", "recentTarget", "recentTargets"],
    ["missing_field", "def", undefined],
    ["out_of_range", "hpMax", undefined],
  ]);
});

test("repeated ids and hits on a misspelled id are refused", () => {
  const party = { targets: [target("tank", 1), target("tank", 2)], recentTargets: { Tank: 1 } };
  expect(errorOf(() => loadParty(party)).problems).toMatchObject([
    { code: "duplicate_id", path: ["targets", 1, "playerId"] },
    { code: "unknown_target", suggestion: "tank" },
  ]);
});

test("a game's own fields are allowed, and listed", () => {
  const member = target("a", 1, 1, { name: "Ana", heldItem: { stats: { dex: 2 } } });
  expect(loadParty({ targets: [member] }).ignoredFields).toEqual(["name", "dex"]);
});

test("a buff that targeting does not read is listed", () => {
  const member = target("a", 1);
  member.monster.buffs = ["DEF", "dfe", ""].map((type) => ({ type, power: 1 }));
  expect(loadParty({ targets: [member] }).ignoredFields).toEqual(["buffs.dfe", "buffs."]);
});

test("hits on those who have left the party are listed, and change nothing", () => {
  const targets = [target("player1", 5), target("player2", 1)];
  const party = loadParty({ targets, recentTargets: { player3: 4, healer: 1 } });
  expect(party.ignoredFields).toEqual(["recentTargets.player3", "recentTargets.healer"]);
  expect(pickOdds(targets, party.targeting, { focus: party.focus }).player1).toBeCloseTo(0.6, 12);
});

test("a game's own words are not taken for slips", () => {
  const member = target("a", 1, 1, { kind: "elf", side: "left" });
  member.monster.debuffs = [];
  expect(loadParty({ targets: [member] }).ignoredFields).toEqual(["debuffs", "kind", "side"]);
});

test.each([" DEF ", "def.", "ＤＥＦ"])("a buff of type %j is refused, not skipped", (type) => {
  const monster = { def: 1, hp: 1, hpMax: 1, buffs: [{ type, power: 2 }] };
  const error = errorOf(() => loadParty({ targets: [{ playerId: "a", monster }] }));
  expect(error).toMatchObject({
    code: "unknown_value",
    message: expect.stringContaining('"def"?'),
  });
});
