import { expect, test } from "vitest";
import { Cockpit } from "../src/index.js";
import { readBook } from "../src/readers/yaml.js";
import { checkBook, solveBook } from "../src/solver/index.js";
import { playThrough, thrownBy } from "./playing.js";

const MARKET = `
counters: { coins: { start: 9 } }
scenes:
  shop:
    with: { ware: null, price: 2, back: null }
    pages:
      stall:
        text: One {ware} for {price}. You have {coins}.
        choices:
          - text: Buy the {ware}
            id: buy
            once: true
            effects:
              - { action: spend_counter, counter: coins, amount: price * 2 }
              - { action: add_inventory, item: ware }
            goto: thanks
          - { text: Leave, goto: back }
      thanks: { text: Thanks., choices: [{ goto: stall }] }
pages:
  smith: { scene: shop, with: { ware: iron sword, price: 1 + 2, back: baker } }
  baker: { scene: shop, with: { ware: loaf, back: home } }
  home: { text: Home., win: true }
`;

const problemsOf = (text) =>
  thrownBy(() => readBook(text)).problems.map((p) => `${p.code} ${p.place} ${p.line}`);

test("each use of a scene has its own numbers, words, once-only choices and way back", () => {
  const book = readBook(MARKET);
  const { game } = playThrough(book, [1, 1, 1]);
  const { page, text, choices, sheet } = new Cockpit(game, book);
  expect([page, text]).toEqual(["baker/stall", "One loaf for 2. You have 3."]);
  expect(sheet.inventory.equipment).toEqual(["iron sword"]);
  expect(choices.map(({ label, refusal }) => refusal?.code ?? label)).toEqual([
    "not_enough_counter",
    "Leave",
  ]);
  expect(playThrough(book, [2, 1, 1, 1]).game.page).toBe("home");
});

test("a scene can use another, and take a d100 opponent by name", () => {
  const book = readBook(`
skills: { Fighting: 50 }
scenes:
  duel:
    with: { foe: 0, won: null }
    pages:
      1: { text: A duel., choices: [{ opposed_roll: Fighting, opponent_skill: foe, outcomes: { win: won, lose: lost } }] }
  pair:
    with: { strength: null, after: null }
    pages:
      first: { scene: duel, with: { foe: strength, won: second } }
      second: { scene: duel, with: { foe: strength - 50, won: after } }
pages:
  gate: { scene: pair, with: { strength: 50, after: inside } }
  inside: { text: In., win: true }
  lost: { text: Out. }
`);
  // At 50, levels 2 to 5 come 49, 25, 24 and 1 times in 100. At 0, level 2 comes 98 times.
  const even = (49 * 1 + 25 * 50 + 24 * 75 + 1 * 99) / 10_000;
  const easy = (49 * 1 + 50 * 99) / 10_000;
  expect(solveBook(book).optimal).toBeCloseTo(even * easy, 12);
});

test.each([
  [
    "scene: shop, with: { ware: loaf,",
    "scene: shp, with: { ware: loaf,",
    "unknown_scene page baker, scene 21",
  ],
  ["ware: loaf, ", "", "missing_field page baker, with, ware 21"],
  ["ware: loaf", "ware: loaf, prise: 1", "unknown_field page baker, with, prise 21"],
  ["price * 2", "prise * 2", "unknown_name scene shop, page stall, choice 1, effect 1, amount 14"],
  ["goto: thanks", "goto: thank", "unknown_page scene shop, page stall, choice 1, goto 16"],
  [
    "thanks: { text: Thanks., choices: [{ goto: stall }] }",
    "thanks: { scene: shop }",
    "circular_scene scene shop, page thanks, scene 18",
  ],
])("with %j changed to %j, it is told once, where it was written", (from, to, problem) => {
  expect(problemsOf(MARKET.replace(from, to))).toEqual([problem]);
});

test("a check blames a scene only for what no use of it can do", () => {
  const codes = (text) =>
    checkBook(readBook(text))
      .problems.map(({ code }) => code)
      .filter((code) => code !== "item_never_read");
  expect(codes(MARKET.replace("1 + 2", "50"))).toEqual([]);
  expect(codes(MARKET.replace("start: 9", "start: 0"))).toEqual([
    "always_refused",
    "unreachable_page",
  ]);
  expect(
    codes(MARKET.replace("scenes:", "scenes:\n  spare: { pages: { a: { text: A } } }")),
  ).toEqual(["unused_scene"]);
});

test("scenes that multiply without bound are refused", () => {
  const scene = (n) => `  s${n}: { pages: { a: { scene: s${n + 1} }, b: { scene: s${n + 1} } } }`;
  const scenes = Array.from({ length: 40 }, (_, n) => scene(n)).join("\n");
  const text = `scenes:\n${scenes}\n  s40: { pages: { a: { text: ${"A".repeat(9000)} } } }\npages: { 1: { scene: s0 } }`;
  expect(thrownBy(() => readBook(text)).code).toBe("limit_exceeded");
});
