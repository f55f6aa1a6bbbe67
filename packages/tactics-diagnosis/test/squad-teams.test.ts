import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import {
  fillLineUp,
  lineUpOf,
  listTeams,
  loadSquad,
  readSquad,
  selectTeam,
} from "../src/squad/index.js";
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
    ['{"name":"A","positions":["CBB"]}', { code: "unknown_position" }],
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

describe("filling a line-up", () => {
  const slots = (cells) => cells.split(" ").map((cell) => ({ cell }));
  const squadOf = (rows) => readSquad(`name,position,pace\n${rows.join("\n")}`, { scale: 20 });

  test("fills an eleven by listed position", () => {
    const lineUp = fillLineUp("4-3-3", readSquad(fixture("elenco.csv")));
    const listed = lineUp.map(({ player }) => player.positions[0]);
    expect(listed.slice(0, 5)).toEqual(["GK", "LB", "CB", "CB", "RB"]);
    expect(listed.slice(5, 8).sort()).toEqual(["CAM", "CDM", "CM"]);
    expect(listed.slice(8)).toEqual(["LW", "RW", "ST"]);
  });

  test("does not spend the only holder in defense, though he is the best there", () => {
    const squad = squadOf(["Ana,CB/CDM,20", "Bia,CB,8"]);
    expect(drawn(fillLineUp(slots("CB CDM"), squad))).toBe("CB:Bia CDM:Ana");
  });

  test("prefers the better of two, and a starter to either", () => {
    expect(drawn(fillLineUp(slots("ST"), squadOf(["Ana,ST,9", "Bia,ST,15"])))).toBe("ST:Bia");
    const squad = readSquad("name,position,slot,pace\nAna,ST,LS,9\nBia,ST,SUB,15");
    expect(drawn(fillLineUp(slots("ST"), squad))).toBe("ST:Ana");
  });

  test("gives a team its own line-up in its own shape", () => {
    const squad = readSquad(fixture("ea-players.csv"));
    expect(fillLineUp("4-4-2", squad)).toEqual(lineUpOf(squad));
  });

  test("keeps roles and players who are placed, and leaves what it cannot fill", () => {
    const squad = squadOf(["Ana,ST,20", "Bia,ST,8", "Cris,CB,8"]);
    const given = [
      { cell: "GK" },
      { cell: "lw", player: squad.players[0] },
      { cell: "ST", role: "target" },
    ];
    const lineUp = fillLineUp(given, squad);
    expect(drawn(lineUp)).toBe("GK:- LW:Ana ST:Bia");
    expect(lineUp[2].role).toBe("target");
    expect(fillLineUp(lineUp.slice(1), squad)).toEqual(lineUp.slice(1));
    expect(drawn(fillLineUp(slots("GK CB ST"), squadOf(["Ana,GK,9"])))).toBe("GK:Ana CB:- ST:-");
  });
});
