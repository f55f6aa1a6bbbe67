import { describe, expect, test } from "vitest";
import english from "../locales/en.json";
import portuguese from "../locales/pt-BR.json";
import * as main from "../src/index.js";
import { en } from "../src/locales/en.js";
import { ptBR } from "../src/locales/pt-br.js";
import * as squads from "../src/squad/index.js";
import { codesOf, playing, problemsOf, withPlayers } from "./tactics.js";

const { defineLocale, defineVocabulary, diagnose, formatDiagnosis, labelsOf, loadLocale } = main;

const game = defineVocabulary({
  builtInFields: ["line", "pressing"],
  fields: { mentality: { kind: "choice", values: ["defensive", "normal"], default: "normal" } },
  attributes: { speed: ["pace"], shot: ["finishing", "movement"], constructor: [] },
  positions: { DCL: "LCB", DCR: "RCB", DEF: ["CB", "LB", "RB"], CF: "ST" },
  roles: {
    fox: { axes: { depth: "run_behind" }, cells: ["CF"], attributes: ["speed", "finishing"] },
  },
});
const player = (id, speed, position = "DEF") => ({
  id,
  name: `P${id}`,
  positions: [position],
  attributes: { speed, shot: 0.5 },
});
const formation = [
  { cell: "dcl", player: player(1, 0.3) },
  { cell: "DCR", player: player(2, 0.8) },
  { cell: "CF", role: "Fox", player: player(3, 0.9, "CF") },
];

describe("a game's vocabulary", () => {
  const { weaknesses, skipped } = diagnose({ formation, strategy: { line: "high" } }, game);
  const needsOf = (code) => skipped.find((rule) => rule.code === code)?.needs;

  test("built-in rules read its attributes, and give its names and ids back", () => {
    const { players } = weaknesses.find(({ code }) => code === "slow_high_line").evidence;
    expect(players).toMatchObject([{ id: 1, ratings: [{ attribute: "speed", value: 0.3 }] }]);
  });

  test("rules that need what it lacks are skipped, and say what", () => {
    expect(needsOf("high_block_low_line")).toEqual(["strategy.block_height"]);
    expect(needsOf("poor_markers")).toEqual(["marking", "strategy.marking"]);
    expect(needsOf("slider_without_specialist")).toContain("strategy.dribbles");
    const bare = diagnose(withPlayers({}), { builtInFields: [] }).skipped;
    expect(bare.find(({ code }) => code === "squad_fit").needs).toContain("strategy.line");
    expect(needsOf("high_line_no_pressure")).toBeUndefined();
  });

  test("a field that it redefines serves the rules that ask for a value which it has", () => {
    expect(needsOf("defensive_with_attackers")).toBeUndefined();
    expect(needsOf("all_in")).toContain("strategy.mentality");
  });

  test("its roles have their cells", () => {
    expect([
      main.rolesFor("RST", game).includes("fox"),
      main.rolesFor("DCL", game).includes("fox"),
    ]).toEqual([true, false]);
    expect(codesOf({ formation: [{ cell: "DCL", role: "fox" }] }, game)).toContain(
      "misplaced_role",
    );
  });

  test("squads are read, measured and picked in it", () => {
    const squad = squads.readSquad(
      "Name,Job,Speed,Shot,Constructor\nAna,DEF,50,40,30\nBia,CF,90,80,70",
      game,
    );
    expect(squad.players[0]).toMatchObject({
      positions: ["CB", "LB", "RB"],
      attributes: { speed: 0.5, shot: 0.4, constructor: 0.3 },
    });
    expect(squads.loadSquad(squad, game).players).toEqual(squad.players);
    expect(main.measureLeague(squad.players, game).striker.speed).toBe(0.9);
    expect(squads.fillLineUp([{ cell: "CF", role: "fox" }], squad, game)).toMatchObject([
      { cell: "ST", player: { name: "Bia" } },
    ]);
  });

  test.each([
    [{ formation: "4-4-2", strategy: { tempo: "fast" } }, "unknown_field"],
    [{ formation: [{ cell: "DEF" }] }, "unknown_cell"],
    [
      { formation: [{ cell: "ST", player: { id: 1, name: "A", attributes: { pace: 1 } } }] },
      "unknown_field",
    ],
  ])("refuses %j", (tactic, code) =>
    expect(problemsOf(() => diagnose(tactic, game))[0][0]).toBe(code),
  );

  test("is checked when declared", () => {
    const define = () =>
      defineVocabulary({
        builtInFields: ["lnie"],
        attributes: { speed: ["pase"] },
        positions: { LW: "LM", X: "XX" },
        roles: { fox: { axes: { dutty: "hold" }, cells: ["STT"], attributes: ["sped"] } },
      });
    expect(problemsOf(define).map(([, path]) => path)).toEqual([
      "builtInFields.0",
      "attributes.speed.0",
      "positions.LW",
      "positions.X.0",
      "roles.fox.cells.0",
      "roles.fox.attributes.0",
      "roles.fox.axes.dutty",
    ]);
  });
});

describe("a language as data", () => {
  const slow = diagnose(withPlayers({ "LCB RCB": { pace: 0.2 } }, { line: "high" }));
  const withText = (explanation) => ({
    ...english,
    messages: { ...english.messages, slow_high_line: { title: "Slow", explanation } },
  });
  const say = (locale) => formatDiagnosis(slow, locale).weaknesses[0].explanation;

  test.each([english, portuguese])("$tag is complete, and has every label", (json) => {
    expect(loadLocale(json)).toEqual(json);
    expect(Object.keys(json.messages).sort()).toEqual(Object.keys(main.RULES).sort());
    expect(Object.keys(json.roles)).toEqual(Object.keys(main.ROLES));
    expect(Object.keys(json.fields)).toEqual(
      Object.keys({ ...main.STRATEGY_FIELDS, ...main.ROLE_AXES }),
    );
  });

  test("uses its own plural forms", () => {
    const polish = {
      ...withText("{people, plural, one {jeden} few {kilku} other {wielu}}: {who}"),
      tag: "pl",
    };
    expect(say(loadLocale(polish))).toBe("Kilku: Player LCB i Player RCB");
  });

  test.each([
    ["{whoo} <b>lose</b>", "unknown_value"],
    ["{people, plural, one {a}", "syntax_error"],
  ])("%j is a slip in a file, and plain text in code", (text, code) => {
    expect(problemsOf(() => loadLocale(withText(text)))[0].slice(0, 2)).toEqual([
      code,
      "messages.slow_high_line.explanation",
    ]);
    expect(say(defineLocale(withText(text)))).toBe(text);
  });

  test.each([
    ["Le poste d'{who}", "Le poste d'Player LCB and Player RCB"],
    ["L'{attributes} d'{cells} n'est pas l'idéal", "L'pace d'LCB and RCB n'est pas l'idéal"],
    ["{people, plural, one {l'} other {qu'}}ici", "Qu'ici"],
    ["{people, plural, other {Plus d'# d'entre eux}}", "Plus d'2 d'entre eux"],
    ["{people, plural, other {{cells}'}} pace", "LCB and RCB' pace"],
    ["D''{cells}", "D'LCB and RCB"],
    ["Write '{who}' or '{'who'}' for {people}", "Write {who} or {who} for 2"],
  ])("keeps the apostrophes of %j", (text, expected) => {
    expect(say(loadLocale(withText(text)))).toBe(expected);
  });

  test("refuses an argument in a title, which would be shown as it is", () => {
    const slow_high_line = { title: "Le poste d'{who}", explanation: "Trop lent." };
    const locale = { ...english, messages: { ...english.messages, slow_high_line } };
    expect(problemsOf(() => loadLocale(locale))).toEqual([
      ["syntax_error", "messages.slow_high_line.title", undefined],
    ]);
  });

  test("a translation from before a rule or the labels existed still works", () => {
    const { roles: _roles, fields: _fields, needs: _needs, ...older } = ptBR;
    const { role_misfit: _message, ...messages } = ptBR.messages;
    const locale = defineLocale({ ...older, messages });
    expect(locale.messages.role_misfit).toEqual(en.messages.role_misfit);
    expect(labelsOf(locale).role("false_nine")).toBe("False nine");
  });

  test("labels name roles, fields, values and needs", () => {
    const { role, field, value, need } = labelsOf(ptBR);
    expect([
      role("target"),
      field("cover"),
      value("line", "high"),
      need("strategy.tempo"),
      need("pace"),
    ]).toEqual(["Pivô", "Cobertura", "Alta", "Ritmo", "velocidade"]);
  });
});

describe("from plain JavaScript", () => {
  const diagnosis = diagnose(playing({ line: "high", pressing: "passive" }));
  const squad = { players: [{ id: 1, name: "A" }] };
  // biome-ignore format: sound arguments for each function
  const CALLS = {
    defineFields: [{}], defineVocabulary: [{}], defineRules: [{}, {}], defineLocale: [en], loadLocale: [en], labelsOf: [en],
    diagnose: [playing({}), {}], loadTactic: [playing({}), {}], formationSlots: ["442"], formationLabel: ["442"],
    formatDiagnosis: [diagnosis, en], formatInsight: [diagnosis.weaknesses[0], en], rolesFor: ["ST", {}],
    findPreset: ["low_block"], findPlayer: [squad, 1],
    measureLeague: [squad.players, {}], playerFit: [squad.players[0], { cell: "ST" }, {}],
    readSquad: ["name,pace\nA,15", {}], loadSquad: [squad, {}], listTeams: [squad], selectTeam: [squad, undefined],
    lineUpOf: [squad], fillLineUp: ["442", squad, {}], explainLineUp: ["442", squad, {}],
  };
  const WRONG = [
    undefined,
    null,
    7,
    "x",
    true,
    [],
    [null],
    {},
    () => 1,
    { players: [null] },
    { evidence: {} },
    { roles: null },
    { fields: 3 },
  ];
  const functions = Object.entries({ ...main, ...squads }).filter(
    ([name, value]) => typeof value === "function" && name !== "OddsmithError",
  );

  test.each(functions)("%s works or gives a coded error, whatever it is passed", (name, run) => {
    run(...CALLS[name]);
    for (const at of CALLS[name].keys()) {
      for (const wrong of WRONG) {
        try {
          run(...CALLS[name].with(at, wrong));
        } catch (error) {
          expect(error, `argument ${at}: ${JSON.stringify(wrong)}`).toMatchObject({
            name: "OddsmithError",
          });
        }
      }
    }
  });
});
