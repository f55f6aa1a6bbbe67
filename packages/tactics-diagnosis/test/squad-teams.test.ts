import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { lineUpOf, listTeams, loadSquad, readSquad, selectTeam } from "../src/squad/index.js";
import { squadSchema } from "../src/squad/schema.js";
import { fixture, problemsOf } from "./squad-helpers.js";

const drawn = (slots) =>
  slots.map(({ cell, player }) => `${cell}:${player?.name ?? "-"}`).join(" ");

describe("squad JSON", () => {
  test("the stored file opens", () => {
    const squad = readSquad(fixture("stored/squad-v1.json"));
    expect(
      squad.players.map(({ id, positions, attributes }) => [id, positions, attributes]),
    ).toEqual([
      ["1", ["GK"], { gk_stopping: 0.75 }],
      ["Danilo", ["CB", "CDM"], { pace: 0.6 }],
      ["Danilo#2", ["ST"], {}],
    ]);
    expect(drawn(lineUpOf(selectTeam(squad, "porto lume")))).toBe("GK:Téo Varanda LCB:Danilo");
    expect(drawn(lineUpOf(selectTeam(squad, "Brazil")))).toBe("LST:Danilo");
  });

  test("a table saved as JSON gives the same players", () => {
    const squad = readSquad(fixture("ea-players.csv"));
    expect(readSquad(JSON.stringify(squad)).players).toEqual(squad.players);
    expect(loadSquad(squad.players).players).toEqual(squad.players);
  });

  test.each([
    ['{"name":"A","attributes":{"pase":1}}', { code: "unknown_field", suggestion: "pace" }],
    ['{"name":"A","attributes":{"pace":15}}', { code: "out_of_range" }],
    ['{"name":"A","pace":1}', { message: '"pace" belongs inside "attributes".' }],
    ['{"name":"A","id":1},{"name":"B","id":"1"}', { code: "duplicate_id" }],
  ])("refuses %s, with its line", (players, expected) => {
    for (const text of [`{"players":[\n${players}]}`, `[\n${players}]`]) {
      expect(problemsOf(() => readSquad(text))).toMatchObject([{ ...expected, line: 2 }]);
    }
  });

  test("the JSON Schema is current", async () => {
    const schema = z.toJSONSchema(squadSchema(), { io: "input" });
    const text = `${JSON.stringify(schema, null, 2)}\n`;
    await expect(text).toMatchFileSnapshot("../schemas/squad.schema.json");
  });
});

describe("teams", () => {
  const league = readSquad(`name,position,club,club_position,nationality,nation_position
Ana,ST,FC São Brás,RS,Chile,LS
Bia,CF,fc são brás,CF,Chile,
Cris,GK,Vila Nova,Sub,Chile,Sub
Dani,CB,Vila Nova,RCB,Peru,`);
  const names = (team) => selectTeam(league, team).players.map(({ name }) => name);

  test("a club is found in any case, with or without accents", () => {
    expect(names("FC SAO BRAS")).toEqual(["Ana", "Bia"]);
    expect(drawn(lineUpOf(selectTeam(league, "fc são brás")))).toBe("CAM:Bia RST:Ana");
  });

  test("a club is one team, though only some rows give it accents", () => {
    const squad = readSquad("name,position,club\nAna,GK,São Brás\nBia,CB,Sao Bras");
    expect(selectTeam(squad, "São Brás").players).toHaveLength(2);
    expect(listTeams(squad)).toHaveLength(1);
  });

  test("a nation is those called up, in their national slots, or else all its players", () => {
    expect(names("chile")).toEqual(["Ana", "Cris"]);
    expect(drawn(lineUpOf(selectTeam(league, "chile")))).toBe("LST:Ana");
    expect(names("Peru")).toEqual(["Dani"]);
    expect(lineUpOf(selectTeam(league, "Peru"))).toEqual([]);
  });

  test("lists them", () => {
    expect(listTeams(league).map(Object.values)).toEqual([
      ["FC São Brás", "club", 2, 2],
      ["Vila Nova", "club", 2, 1],
      ["Chile", "nation", 2, 1],
      ["Peru", "nation", 1, 0],
    ]);
  });

  test.each([
    ["Vila Nove", "Vila Nova"],
    ["brás", "FC São Brás"],
  ])("suggests the nearest name to %s", (typed, suggestion) => {
    expect(problemsOf(() => names(typed))).toMatchObject([{ code: "unknown_team", suggestion }]);
  });

  test("many teams make no line-up until one is chosen", () => {
    expect(problemsOf(() => lineUpOf(league))[0].code).toBe("team_required");
  });

  test("a sheet that lists nationalities is still one team", () => {
    const squad = readSquad("name,position,nationality\nAna,GK,Chile\nBia,CB,Peru");
    expect(selectTeam(squad).players).toHaveLength(2);
  });
});
