import { describe, expect, test } from "vitest";
import { fillLineUp, findPlayer, loadSquad, readSquad } from "../src/squad/index.js";
import { fixture, problemsOf } from "./squad-helpers.js";

const read = (name) => readSquad(fixture(`exports/${name}`));
const positionsIn = ({ players }) => players.map(({ positions }) => positions.join(" "));
const valuesIn = (text, field, options) =>
  readSquad(text, options).players.map((player) => player[field]);

describe("Football Manager in any edition and language", () => {
  test.each([
    ["fm-st-rl.csv", ["RW LW ST", "GK"]],
    ["fm26-positions.csv", ["CDM CM CAM", "RB LB CB"]],
    ["fm-pt.csv", ["RM LM RW LW ST", "GK", "CDM"]],
    ["fm-es.csv", ["LW ST", "LB CB LM"]],
    ["fm-fr.csv", ["GK", "CB"]],
  ])("%s gives its positions, with no column unused", (name, positions) => {
    const squad = read(name);
    expect(positionsIn(squad)).toEqual(positions);
    expect(squad.table).toMatchObject({ layout: "fm", scale: 20, unused: [], notes: [] });
  });

  test.each([
    [
      "fm-pt.csv",
      {
        pace: 0.775,
        stamina: 0.7,
        passing: 0.65,
        tackling: 0.25,
        marking: 0.2,
        positioning: 0.3,
        finishing: 0.75,
      },
    ],
    [
      "fm-es.csv",
      {
        pace: 0.8,
        stamina: 0.65,
        passing: 0.6,
        tackling: 0.2,
        marking: 0.15,
        positioning: 0.35,
        finishing: 0.8,
      },
    ],
    [
      "fm-fr.csv",
      { pace: 0.6, stamina: 0.6, passing: 0.5, tackling: 0.25, crossing: 0.2, finishing: 0.15 },
    ],
  ])("%s gives its attributes", (name, expected) => {
    const close = Object.entries(expected).map(([key, value]) => [key, expect.closeTo(value)]);
    expect(read(name).players[0].attributes).toEqual(Object.fromEntries(close));
  });

  test.each([
    ["Nome;Posição;Acl;Fnl\nAna;MD;12;5", ["CDM"]],
    ["Nome;Posição;Acl;Fnl\nAna;MD;12;5\nBia;ZAG;9;4", ["RM", "CB"]],
    ["Nome;Posição;Velocidade\nAna;MD DC;12", ["RM CB"]],
    ["Nome;Posição;Vel\nAna;MD/M C;12", ["CDM CM"]],
    ["Nombre;Posición;Ace;Ent\nAna;MC;12;5\nBia;DL;9;4", ["CDM", "ST"]],
  ])("the whole table decides what a position means: %j", (text, positions) => {
    expect(positionsIn(readSquad(text))).toEqual(positions);
  });

  test("Spanish Sal is the jump, and SAL is the keeper's rushing out", () => {
    const [{ attributes }] = readSquad("Nombre;Posición;SAL;Sal\nAna;DF (C);2;16").players;
    expect(attributes).toEqual({ aerial: 0.8, gk_sweeping: 0.1 });
  });

  test("initials in a name do not make a sheet the game's", () => {
    expect(readSquad("name,position,pace\nD C Silva,ST,15").table.layout).toBe("own");
  });

  test("match statistics are not attributes", () => {
    const { players, table } = readSquad("Name;Tck/90;Pas %;Acc;Pac;Tck\nAna;2,5;88%;10;10;15");
    expect(players[0].attributes).toEqual({ pace: 0.5, tackling: 0.75 });
    expect(table.unused).toEqual(["Tck/90", "Pas %"]);
  });
});

describe("a position that is not known", () => {
  test("is a note on that player", () => {
    const { players, table } = readSquad(
      'name,position,slot\nAna,"Zageiro, VOL",LCBB\nBia,WB (C),',
    );
    expect(players).toMatchObject([
      { positions: ["CDM"], unknownPositions: ["Zageiro", "LCBB"] },
      { positions: [], unknownPositions: ["WB (C)"] },
    ]);
    expect(table.notes).toMatchObject([
      {
        code: "unknown_position",
        row: 2,
        message: expect.stringMatching(/^Ana: .*"zagueiro".*"LCB"/),
      },
      { code: "unknown_position", row: 3 },
    ]);
    expect(loadSquad(JSON.parse(JSON.stringify(players))).players).toEqual(players);
  });

  test("does not refuse JSON either", () => {
    const [player] = loadSquad([{ name: "Ana", positions: ["CBB", "RB"] }]).players;
    expect(player).toMatchObject({ positions: ["RB"], unknownPositions: ["CBB"] });
  });
});

test("an EA table with one-word headers gives tackling, marking and control", () => {
  expect(read("fc24-short.csv").players[0].attributes).toMatchObject({
    tackling: 90 / 99,
    marking: 89 / 99,
    control: 70 / 99,
  });
});

test.each(["\t", ",", ";"])("a name may open with a quoted nickname, before %j", (separator) => {
  const text = fixture("exports/nick.tsv").replaceAll("\t", separator);
  expect(valuesIn(text, "name")).toEqual(['"Tico" Alves', "Rui Paz"]);
  expect(valuesIn(text.replace('"Tico" Alves', '"""Tico"", ""Sr"" Alves"'), "name")[0]).toBe(
    '"Tico", "Sr" Alves',
  );
});

describe("foot and fitness", () => {
  test.each([
    [
      "foot",
      "Preferred Foot",
      ["Left Only", "right", "Either", ""],
      ["left", "right", "both", undefined],
    ],
    ["foot", "Pé", ["Canhoto", "Destro", "Ambidestro"], ["left", "right", "both"]],
    ["foot", "Left Foot;Right Foot", ["20;7", "16;20", "-;-"], ["left", "both", undefined]],
    ["foot", "Pé Direito;Pé Esquerdo", ["Muito Forte;Razoável"], ["right"]],
    ["fitness", "Condition", ["95%", "20%", "-"], [0.95, 0.2, undefined]],
    ["fitness", "Fitness", ["100", "40"], [1, 0.4]],
    ["fitness", "Fitness", ["0,9", "1"], [0.9, 1]],
    ["fitness", "Condition (%)", ["10000", "7130"], [1, 0.713]],
  ])("%s is read from %s", (field, header, cells, expected) => {
    const rows = cells.map((cell, index) => `P${index};15;${cell}`);
    expect(valuesIn([`Name;Pace;${header}`, ...rows].join("\n"), field)).toEqual(expected);
  });

  test.each([
    ["foot", "Name;Pace;Foot\nAna;15;42"],
    ["fitness", "Name;Pace;Condition\nAna;15;Peak"],
    ["fitness", "Name;Acc;Pac;Con\nAna;15;15;14"],
  ])("a column that is no %s is left with a note: %j", (field, text) => {
    const { players, table } = readSquad(text);
    expect([players[0][field], table.notes[0].code]).toEqual([undefined, "skipped_column"]);
  });

  test.each(["fitness", "condition"])("a game's own attribute %s stays an attribute", (name) => {
    const [player] = readSquad(`name,${name}\nAna,15`, {
      attributes: { [name]: ["stamina"] },
    }).players;
    expect(player).toEqual({ id: "Ana", name: "Ana", positions: [], attributes: { [name]: 0.75 } });
  });

  const picked = (formation, squad, game) =>
    fillLineUp(formation, squad, game).map(({ player }) => player.name);

  test("full-backs play on the side of their foot", () => {
    const squad = read("feet.csv");
    expect(picked([{ cell: "LB" }, { cell: "RB" }], squad)).toEqual(["Lefty", "Righty"]);
    expect(picked([{ cell: "RB" }, { cell: "LB" }], squad)).toEqual(["Righty", "Lefty"]);
  });

  test.each([
    ["winger", ["left", "right"]],
    ["inside_forward", ["right", "left"]],
    [{ lateral: "invert" }, ["right", "left"]],
    ["cutter", ["right", "left"]],
  ])("the role %j says which foot suits each wing", (role, feet) => {
    const players = ["left", "right"].map((foot) => ({
      id: foot,
      name: foot,
      foot,
      positions: ["LW", "RW"],
      overall: 0.7,
    }));
    const formation = [
      { cell: "LW", role },
      { cell: "RW", role },
    ];
    const game = { roles: { cutter: { foot: "inside" } } };
    expect(picked(formation, { players }, game)).toEqual(feet);
    expect(picked(formation, { players: players.toReversed() }, game)).toEqual(feet);
  });

  test.each([
    [0.9, "Star"],
    [0.55, "Reserve"],
    [55, "Star"],
  ])("with the star's fitness at %f, %s starts", (fitness, name) => {
    const players = [
      { id: 1, name: "Star", positions: ["ST"], overall: 0.85, fitness },
      { id: 2, name: "Reserve", positions: ["ST"], overall: 0.72, fitness: 1 },
    ];
    expect(picked([{ cell: "ST" }], { players })).toEqual([name]);
  });
});

test("a player is found by id, or by a name that nobody shares", () => {
  const squad = readSquad("id,name,pace\n1,Téo,15\n2,Danilo,12\n3,Danilo,11");
  expect([findPlayer(squad, "TEO").id, findPlayer(squad, 3).id]).toEqual(["1", "3"]);
  expect(problemsOf(() => findPlayer(squad, "danilo"))[0].message).toContain('Use an id: "2", "3"');
  expect(problemsOf(() => findPlayer(squad, "Danillo"))[0].suggestion).toBe("Danilo");
});
