import { describe, expect, test } from "vitest";
import { Cockpit, createGame, defaultRules } from "../src/index.js";
import { bookWith, playFaces, playThrough, sheetAfter, thrownBy } from "./playing.js";

const COMMON = "Athletics,Drive,Navigate,Observation,Read Person,Research,Social,Stealth".split(
  ",",
);
const UNTRAINED = Object.fromEntries([...COMMON, "Fighting", "Firearms"].map((name) => [name, 30]));

const effect = (action, fields) => ({ action, ...fields });
const by = (action, amount) => ({ action, amount });

describe("the sheet", () => {
  test("starts with the default values", () => {
    expect(sheetAfter([])).toMatchObject({
      occupation: null,
      characteristics: { STR: 50, CON: 50, DEX: 50, INT: 50, POW: 50 },
      luck: 50,
      magicPoints: 10,
      damage: 0,
      spells: [],
    });
    expect(sheetAfter([]).skills).toEqual(UNTRAINED);
  });

  test.each([
    [
      "Police Officer",
      [65, 60, 55, 55, 60],
      { Athletics: 65, Drive: 60, Social: 65, Fighting: 65, Firearms: 65, Law: 70 },
    ],
    ["Social Worker", [50, 55, 50, 70, 65], { Observation: 60, Research: 60, Social: 70 }],
    [
      "Nurse",
      [50, 60, 60, 65, 60],
      { Observation: 70, "Read Person": 60, Social: 60, Medicine: 70 },
    ],
  ])("of a %s has its row and the gifts", (occupation, [STR, CON, DEX, INT, POW], skills) => {
    const { sheet } = playFaces(bookWith([{ "set-occupation": occupation }]), [0, 9]);
    expect(sheet.characteristics).toEqual({ STR, CON, DEX, INT, POW });
    expect(sheet.skills).toEqual({ ...UNTRAINED, ...skills, Magic: 60 });
    expect(sheet).toMatchObject({ occupation, spells: ["Werelight"], luck: 61, startingLuck: 61 });
    expect([sheet.magicPoints, sheet.startingMagicPoints]).toEqual([POW / 5, POW / 5]);
  });

  test("takes a header's values, and only what its occupation lists", () => {
    const book = bookWith([{ "set-occupation": "Cook" }], {
      characteristics: { Wit: 40 },
      skills: { Baking: 20, Haggling: 25 },
      luck: 33,
      magic_points: 0,
      equipment: ["apron"],
      occupations: { Cook: { skills: { Baking: 80 }, weapons: ["ladle"] } },
    });
    const { sheet } = playFaces(book, []);
    expect([sheet.characteristics, sheet.skills]).toEqual([
      { Wit: 40 },
      { Baking: 80, Haggling: 25 },
    ]);
    expect(sheet).toMatchObject({ luck: 33, magicPoints: 0, spells: [] });
    expect([sheet.equipment, sheet.weapons]).toEqual([["apron"], ["ladle"]]);
  });

  test("is the same under a header that spreads the default rules", () => {
    const nurse = [effect("set-occupation", { value: "Nurse" })];
    expect(sheetAfter(nurse, defaultRules)).toEqual(sheetAfter(nurse));
  });

  test("may start with an occupation that the book has", () => {
    const book = bookWith([]);
    expect(createGame(book, { occupation: "Nurse" }).game.sheet.skills.Medicine).toBe(70);
    expect(thrownBy(() => createGame(book, { occupation: "nurse" })).problems).toMatchObject([
      { code: "unknown_occupation", suggestion: "Nurse" },
    ]);
  });

  test("is laid out with halves rounded down, and gained skills as expert ones", () => {
    const effects = [effect("gain_skill", { skill: "Animal Handling" })];
    const book = bookWith([{ "set-occupation": "Police Officer", effects }]);
    const { sheet } = new Cockpit(playThrough(book, [1]).game, book);
    expect(sheet.characteristics.STR).toEqual({ full: 65, half: 32 });
    expect(Object.values(sheet.skills).map(Object.keys)).toEqual([
      COMMON,
      ["Fighting", "Firearms"],
      ["Law", "Magic", "Animal Handling"],
    ]);
    expect(sheet.status.damageLevels).toEqual(["Healthy", "Hurt", "Bloodied", "Down", "Impaired"]);
  });
});

describe("effects", () => {
  const header = { counters: { coins: { start: 3, min: -2, max: 5 } }, equipment: ["rope"] };
  const coins = (action, fields) => effect(action, { counter: "coins", ...fields });
  const penalty = (duration) => effect("apply_penalty", { skill: "Drive", duration });
  const bat = { item: "bat", category: "weapons" };
  const ifUnhurt = { ...by("take_damage", 1), condition: "full_health" };

  test.each([
    [[by("take_damage", 3), by("heal_damage", 1)], { damage: 2 }],
    [[by("take_damage", 1), by("heal_damage", 3)], { damage: 0 }],
    [[ifUnhurt, ifUnhurt], { damage: 1 }],
    [[by("spend_luck", 20), by("restore_luck", 5)], { luck: 35 }],
    [[by("spend_luck", 20), by("restore_luck", 99)], { luck: 50 }],
    [[by("spend_magic", 4), by("restore_magic", 1)], { magicPoints: 7 }],
    [[by("spend_magic", 4), by("restore_magic", 99)], { magicPoints: 10 }],
    [[effect("set-occupation", { value: "Nurse" })], { occupation: "Nurse", magicPoints: 12 }],
    [[effect("gain_skill", { skill: "Law" })], { skills: { Law: 60 }, spells: [] }],
    [[effect("gain_skill", { skill: "Drive" })], { skills: { Drive: 30 } }],
    [
      [effect("gain_skill", { skill: "Impello" })],
      { skills: { Impello: 60 }, spells: ["Impello"] },
    ],
    [Array(2).fill(effect("gain_skill", { skill: "Scindere" })), { spells: ["Scindere"] }],
    [[effect("gain_skill", { skill: "Hex", spell: true })], { spells: ["Hex"] }],
    [[effect("set_skill", { skill: "Drive", value: 5 })], { skills: { Drive: 5 } }],
    [
      [effect("set_characteristic", { characteristic: "POW", value: 80 })],
      { characteristics: { POW: 80 }, magicPoints: 10 },
    ],
    [
      [effect("apply_bonus", { skill: "Drive" })],
      { modifiers: [{ type: "bonus_dice", skill: "Drive", duration: 1 }] },
    ],
    [[penalty(3), penalty(2)], { modifiers: [{ type: "penalty_dice", duration: 3 }] }],
    [[penalty(2), penalty(3)], { modifiers: [{ type: "penalty_dice", duration: 3 }] }],
    [[effect("add_inventory", { item: "key" })], { equipment: ["rope", "key"], weapons: [] }],
    [[effect("add_inventory", { item: "rope" })], { equipment: ["rope"] }],
    [[effect("add_inventory", bat)], { equipment: ["rope"], weapons: ["bat"] }],
    [[effect("add_inventory", bat), effect("remove_inventory", bat)], { weapons: [] }],
    [[effect("remove_inventory", { item: "rope" })], { equipment: [] }],
    [[effect("set_flag", { flag: "wet" })], { flags: ["wet"] }],
    [[effect("set_flag", { flag: "wet" }), effect("clear_flag", { flag: "wet" })], { flags: [] }],
    [[coins("add_counter", { amount: -1 })], { counters: { coins: 2 } }],
    [[coins("add_counter", { amount: 9 })], { counters: { coins: 5 } }],
    [[coins("add_counter", { amount: -9 })], { counters: { coins: -2 } }],
    [[coins("set_counter", { value: 0 })], { counters: { coins: 0 } }],
    [[coins("set_counter", { value: 9 })], { counters: { coins: 5 } }],
  ])("%j gives %j", (effects, expected) => {
    expect(sheetAfter(effects, header)).toMatchObject(expected);
  });

  test("spending in a result stops at 0", () => {
    const effects = [by("spend_luck", 99), by("spend_magic", 99)];
    const book = bookWith([{ roll: "STR", results: { 3: { effects }, 2: {} } }]);
    expect(playFaces(book, [0, 5]).sheet).toMatchObject({ luck: 0, magicPoints: 0 });
  });

  test("Luck is restored up to what the occupation rolled", () => {
    const effects = [by("spend_luck", 20), by("restore_luck", 99)];
    const book = bookWith([{ "set-occupation": "Nurse", effects }]);
    expect(playFaces(book, [9, 9]).sheet.luck).toBe(70);
  });

  test("an event tells the real change, and no change leaves no event", () => {
    const effects = [by("heal_damage", 1), coins("add_counter", { amount: 9 })];
    expect(playFaces(bookWith([{ effects }], header), []).events).toEqual([
      { kind: "counter_changed", counter: "coins", change: 2, value: 5 },
    ]);
  });
});

describe("conditions", () => {
  const header = {
    flags: ["wet"],
    equipment: ["rope"],
    weapons: ["bat"],
    counters: { coins: { start: 3, min: 0, max: 5 }, debts: { start: 0, min: 0, max: 5 } },
  };

  // Each pair is a condition that holds for a nurse with that header, and its kin that does not.
  test.each([
    ["wet", "dry"],
    [{ flag: "wet" }, { flag: "dry" }],
    ["full_health", { resource: "damage" }],
    [{ item: "rope" }, { item: "key" }],
    [{ item: "bat" }, { item: "wet" }],
    [{ spell: "Werelight" }, { spell: "Impello" }],
    [{ occupation: "Nurse" }, { occupation: "Social Worker" }],
    [{ counter: "coins" }, { counter: "debts" }],
    [
      { counter: "coins", at_least: 3 },
      { counter: "coins", at_least: 4 },
    ],
    [
      { counter: "debts", at_most: 0 },
      { counter: "coins", at_most: 2 },
    ],
    [
      { counter: "debts", equals: 0 },
      { counter: "coins", equals: 2 },
    ],
    [
      { counter: "coins", at_least: 1, at_most: 3 },
      { counter: "coins", at_least: 1, at_most: 2 },
    ],
    [{ skill: "Medicine" }, { skill: "Law" }],
    [
      { characteristic: "INT", at_least: 65 },
      { characteristic: "INT", at_least: 66 },
    ],
    [
      { resource: "luck", at_least: 52 },
      { resource: "luck", at_least: 71 },
    ],
    [
      { resource: "magic_points", equals: 12 },
      { resource: "magic_points", equals: 10 },
    ],
    [{ all: ["wet", { item: "rope" }] }, { all: ["wet", "dry"] }],
    [{ any: ["dry", "wet"] }, { any: ["dry", { item: "key" }] }],
    [{ not: { all: ["wet", "dry"] } }, { not: { any: [{ not: "dry" }] } }],
  ])("%j holds, and %j does not", (yes, no) => {
    const book = bookWith([{ requires: yes }, { requires: no }], header);
    const { choices } = new Cockpit(createGame(book, { occupation: "Nurse" }).game, book);
    expect(choices.map(({ refusal }) => refusal?.code)).toEqual([undefined, "requirement_not_met"]);
  });
});
