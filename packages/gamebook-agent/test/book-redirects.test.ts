import { expect, test } from "vitest";
import { Cockpit, createGame, loadBook, loadGame, replayGame, undoTurn } from "../src/index.js";
import { mapBook } from "../src/map/index.js";
import { checkBook, solveBook } from "../src/solver/index.js";
import { bookWith, playThrough, saveAfter, thrownBy } from "./playing.js";

const add = (counter, amount) => ({ action: "add_counter", counter, amount });
const wound = (amount) => ({ effects: [add("stamina", `-${amount}`)] });
const DEATH = { when: "stamina <= 0", text: "You fall.", goto: "dead" };

function mortal(choices, pages = {}, redirect = [DEATH]) {
  const counters = { stamina: { start: 2, min: 0 }, hour: { start: 0, max: 3 } };
  const ends = { dead: { text: "Dead." }, won: { text: "Won.", win: true } };
  return bookWith(choices, { sheet: false, counters, redirect, pages: { ...ends, ...pages } });
}

const PIT = { text: "Spikes!", ...wound(2), choices: [{ goto: "won" }] };

test.each([
  ["a choice that stays", wound(2)],
  ["a choice, before its goto", { ...wound(2), goto: "won" }],
  ["a choice, before its dice", { ...wound(2), dice: "d6", table: [{ goto: "won" }] }],
  ["a row", { dice: 1, table: [{ ...wound(2), goto: "won" }] }],
  ["a page", { goto: "pit" }],
  ["a page, before its own redirect", { goto: "chute" }],
  ["a page's redirect", { goto: "door" }],
])("the book's redirect follows the effects of %s", (_, choice) => {
  const chute = { ...wound(2), redirect: [{ goto: "won" }] };
  const door = { redirect: [{ ...wound(2), goto: "won" }] };
  const book = mortal([choice], { pit: PIT, chute, door });
  expect(playThrough(book, [1]).game.page).toBe("dead");
  expect(solveBook(book).randomPlay.endings).toEqual({ dead: 1 });
});

test("it is told after the page that set it off, and a save replays and undoes it", async () => {
  const book = mortal([{ goto: "pit" }], { pit: PIT });
  const save = loadGame(await saveAfter(book, [1]));
  expect(save.history.slice(2)).toEqual([
    { kind: "page_entered", page: "pit" },
    { kind: "counter_changed", counter: "stamina", change: -2, value: 0 },
    { kind: "result_text", text: "Spikes!" },
    { kind: "result_text", text: "You fall." },
    { kind: "page_entered", page: "dead" },
  ]);
  expect(replayGame(save, book).flatMap(({ events }) => events)).toEqual(save.history);
  expect(undoTurn(save, book)).toMatchObject({
    page: "start",
    sheet: { counters: { stamina: 2 } },
  });
});

test("it waits for the end of a list of effects, and spares a win", () => {
  const book = mortal([{ effects: [add("stamina", -2), add("stamina", 1)], goto: "won" }], {
    won: { text: "Won.", win: true, ...wound(1) },
  });
  expect(playThrough(book, [1]).game.page).toBe("won");
  expect(mapBook(book).links.filter(({ from }) => from === "won")).toEqual([]);
});

test("it is followed once, so its page may have choices, and its effects may set off another", () => {
  const dusk = { when: "hour >= 1", ...wound(1), goto: "night" };
  const night = { text: "Night.", choices: [{ effects: [add("hour", 1)], goto: "won" }] };
  const book = mortal([{ effects: [add("hour", 1)] }], { night }, [DEATH, dusk]);
  expect(playThrough(book, [1]).game.page).toBe("night");
  expect(playThrough(book, [1, 1]).game.page).toBe("won");
  expect(playThrough(book, [1], { set: { stamina: 1 } }).game.page).toBe("dead");
});

test("it is followed if it holds as the game starts", () => {
  expect(createGame(mortal([{ goto: "won" }]), { set: { stamina: 0 } }).game.page).toBe("dead");
});

test("the odds, the check and the map know of it", () => {
  const trap = { text: "Darts.", ...wound("(d2 - 1)"), choices: [{ goto: "hall" }] };
  const hall = { text: "A hall.", choices: [{ ...wound("d2"), goto: "won" }] };
  const book = loadBook({
    ...{ sheet: false, counters: { stamina: { start: 2, min: 0 } }, redirect: [DEATH] },
    pages: { trap, hall, won: { text: "Won.", win: true }, dead: { text: "Dead." } },
  });
  expect(solveBook(book)).toMatchObject({ method: "exact", optimal: 1 / 4 });
  expect(checkBook(book).problems).toEqual([]);
  const link = { to: "dead", kind: "redirect", labels: ["stamina <= 0"] };
  expect(mapBook(book).links.filter(({ to }) => to === "dead")).toMatchObject([
    { from: "trap", ...link },
    { from: "hall", kind: "redirect" },
  ]);
});

test("the odds shown for dice leave out the games that it takes first", () => {
  const book = mortal([{ ...wound("d2"), dice: "d6", table: [{ goto: "won" }] }]);
  expect(new Cockpit(createGame(book).game, book).choices[0].dice.rows[0].chance).toBe(1 / 2);
});

test.each([
  [{ goto: "dead" }, "missing_field", "when"],
  [{ ...DEATH, goto: "daed" }, "unknown_page", "goto"],
  [{ ...DEATH, when: "stamna <= 0" }, "unknown_name", "when"],
  [{ ...DEATH, when: "doomed" }, "unknown_condition", "when"],
])("%j is refused", (row, code, key) => {
  expect(thrownBy(() => mortal([{}], {}, [row]))).toMatchObject({
    code,
    path: ["redirect", 0, key],
  });
});
