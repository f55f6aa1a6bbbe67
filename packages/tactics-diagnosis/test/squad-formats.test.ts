import { describe, expect, test } from "vitest";
import { lineUpOf, listTeams, readSquad } from "../src/squad/index.js";
import { fixture, problemsOf } from "./squad-helpers.js";

const first = (text, options) => readSquad(text, options).players[0];
const codeOf = (text) => problemsOf(() => readSquad(text))[0].code;

describe("Football Manager", () => {
  const text = fixture("fm-squad.rtf");
  const page = fixture("fm-squad.html");
  const { players, table } = readSquad(page);
  const rows = text
    .split(/\r?\n/)
    .filter((line) => /\w/.test(line))
    .map((line) =>
      line
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
  const csv = (all) => all.map((row) => row.map((cell) => `"${cell}"`).join(",")).join("\n");
  const LONG =
    "Inf,Player,Age,Nationality,Position,Club,Acceleration,Pace,Stamina,Strength,Natural Fitness,Jumping Reach,Heading,Passing,Vision,First Touch,Dribbling,Crossing,Finishing,Long Shots,Off The Ball,Tackling,Marking,Positioning,Composure,Work Rate,Reflexes,Handling,Kicking,Rushing Out (Tendency),UID";

  test("the web page gives players out of 20", () => {
    expect(table).toMatchObject({ layout: "fm", scale: 20, unused: ["Age", "Nat"], notes: [] });
    expect(players[0].attributes).toMatchObject({
      gk_stopping: 0.75,
      gk_distribution: 0.6,
      gk_sweeping: 0.45,
    });
    expect(players[1]).toMatchObject({
      id: "9000002",
      name: "Rui Calmão",
      positions: ["RB", "LB", "CB"],
      nation: "BRA",
      unavailable: "injured",
      attributes: { pace: expect.closeTo(0.65), positioning: 0.75, movement: 0.35, control: 0.5 },
    });
  });

  test.each([
    ["the text file", text],
    ["CSV", csv(rows)],
    ["CSV with long headers", csv([LONG.split(","), ...rows.slice(1)])],
    ["columns in another order", csv(rows.map((row) => row.toReversed()))],
    [
      "a page with entities and no end tags",
      page.replaceAll("ã", "&atilde;").replace(/<\/t[dhr]>/g, ""),
    ],
    ["a page with a title row", page.replace("<tr", '<tr><td colspan="31">Squad</td></tr><tr')],
    ["the JSON that it was saved as", JSON.stringify({ players })],
  ])("%s gives the same", (_, source) => expect(readSquad(source).players).toEqual(players));

  test.each([
    ["D/WB (R), DM", "RB RWB CDM"],
    ["M/AM (L)", "LM LW"],
    ["AM (LC), ST (C)", "LW CAM ST"],
    ["AMR", "RW"],
  ])("reads the position %s", (position, cells) => {
    expect(first(`Name;Position\nAna;${position}`).positions.join(" ")).toBe(cells);
  });

  test("a weak, half-scouted player is still out of 20, with his best position first", () => {
    expect(first("Name;Position;Best Pos;Pac;Pas;Pos\nAna;D (RC);D (C);4-8;-;5")).toMatchObject({
      positions: ["CB", "RB"],
      attributes: { pace: 0.3, positioning: 0.25 },
    });
  });

  test("Pos is the position where it holds positions", () => {
    expect(first("Name;Pos;Acc;Pac\nAna;GK;10;10")).toMatchObject({
      positions: ["GK"],
      attributes: { pace: 0.5 },
    });
  });

  test("the same headers over ratings out of 100 are not its", () => {
    expect(readSquad("Name,First Touch,Off The Ball,Pace\nAna,80,70,60").table).toMatchObject({
      layout: "own",
      scale: 100,
    });
  });

  test.each([
    ["<html><body>Nothing</body></html>", "empty_input"],
    [`<table>${"<div>".repeat(100)}`, "limit_exceeded"],
    ['<table><tr><td colspan="999999999">', "limit_exceeded"],
    ["{\\rtf1\\ansi | Name |}", "wrong_format"],
  ])("refuses %#", (source, code) => expect(codeOf(source)).toBe(code));
});

describe("CF", () => {
  test("is the striker in eFootball, whatever the headers look like", () => {
    const names = "GK CB LB RB DMF CMF LMF RMF AMF LWF RWF SS CF".split(" ");
    const { players } = readSquad(
      `Name,Position,Ball Control\n${names.map((name) => `P${name},${name},80`).join("\n")}`,
    );
    expect(players.map(({ positions }) => positions).join(" ")).toBe(
      "GK CB LB RB CDM CM LM RM CAM LW RW CF ST",
    );
  });

  test.each([
    ["Name,Slot,Overall,Pace", "ST"],
    ["short_name,club_position,overall,pace", "CAM"],
  ])("as a slot under %s is %s", (header, cell) => {
    expect(lineUpOf(readSquad(`${header}\nAna,CF,80,80`))[0].cell).toBe(cell);
  });
});

test("-1 is no national position", () => {
  const squad = readSquad(
    "name,position,nationality,nation_position\nAna,ST,Chile,-1\nBia,GK,Chile,GK",
  );
  expect(listTeams(squad)).toEqual([{ name: "Chile", kind: "nation", size: 1, starters: 1 }]);
});

test("ratings that fit both 10 and 20 need their scale", () => {
  expect(codeOf(fixture("weak-squad.csv"))).toBe("ambiguous_scale");
  expect(first(fixture("weak-squad.csv"), { scale: 20 }).attributes.pace).toBe(0.3);
});

test("a column of positions is found under any header, and one of other roles is not", () => {
  const { players, table } = readSquad(fixture("role-column.csv"));
  expect([players.map(({ positions }) => positions), table.columns.positions]).toEqual([
    [["GK"], ["CB"], ["ST"]],
    ["Role"],
  ]);
  expect(readSquad("Name,Role,Pace\nAna,Captain,80\nBia,Sub,70").table.unused).toEqual(["Role"]);
});

test("a range is its middle", () => {
  expect(first(fixture("masked.csv")).attributes.pace).toBe(75 / 99);
  expect(first("name,pace\nAna,12–15").attributes.pace).toBe(13.5 / 20);
});

describe("one row a player", () => {
  test("is that of the newest season, with a note", () => {
    const { players, table } = readSquad(fixture("seasons.csv"));
    expect(players.map(({ id, overall }) => [id, overall])).toEqual([
      ["7", 74 / 99],
      ["9", 76 / 99],
    ]);
    expect(table.notes).toMatchObject([{ code: "repeated_player", row: 2 }]);
  });

  test.each([
    ["name,season,pace\nAna,2024/25,16\nAna,2023/24,12", [0.8]],
    ["name,season,pace\nAna,00/01,16\nAna,99/00,12", [0.8]],
    ["id,name,fifa_version,fifa_update,pace\n1,Ana,24,10,16\n1,Ana,24,9,12", [0.8]],
    ["id,name,pace\n1,Ana,12\n1,Ana,16", [0.8]],
    ["name,season,pace\nDanilo,2024,16\nDanilo,2024,12", [0.8, 0.6]],
  ])("%j", (text, paces) => {
    expect(readSquad(text).players.map(({ attributes }) => attributes.pace)).toEqual(paces);
  });
});

test.each(["B+", "4", "85"])(
  "an overall of %s beside ratings out of 20 is left, with a note",
  (overall) => {
    const { players, table } = readSquad(`Name,Rating,Pace\nAna,${overall},16`);
    expect([players[0].overall, table.notes[0].code]).toEqual([undefined, "skipped_column"]);
  },
);

test("a large table reports its progress", () => {
  const done = [];
  readSquad(`name,pace\n${"A,15\n".repeat(2_500)}`, {
    onProgress: (progress) => done.push(progress.done),
  });
  expect(done).toEqual([1_000, 2_000]);
});
