import fc from "fast-check";
import jsep from "jsep";
import { describe, expect, it } from "vitest";
import { compileCondition, compileFormula } from "../src/index.js";

const scope = { depth: 4, def: 5, biome: "cave" };
const names = new Map([
  ["depth", ({ depth }) => depth],
  ["zero", () => 0],
  ["huge", () => 1e308],
  ["dread", () => 7],
  ["order", () => 2],
  ["força", () => 9],
  ["target.def", ({ def }) => def],
  ["since.giant rat", () => 3],
  ["biome", { text: ({ biome }) => biome }],
]);
const highest = { flip: (chance) => chance > 0, roll: ({ kept, sides }) => kept * sides };
const compile = (text) => compileFormula(text, names, ["damage"]);
const run = (text) => compile(text).evaluate(scope, highest);

function problemOf(work) {
  try {
    work();
  } catch (error) {
    if (error.name === "OddsmithError") return error.problems[0];
    throw error;
  }
}

it.each([
  [3, 3],
  [true, 1],
  ["1 + 2 * 3 - .5", 6.5],
  ["(1 + 2) * 3", 9],
  ["depth\u00a0+\u202f1", 5],
  ["10 - 4 - 3", 3],
  ["target.def / 2", 2.5],
  ["7 % depth", 3],
  ["-depth * 0", 0],
  ["min(3, depth, 1) + max(1, 2)", 3],
  ["floor(-1.5) + ceil(1.2) + abs(-3)", 3],
  ["round(2.5) * 10 + round(-2.5)", 28],
  ["clamp(depth, 5, 9) + clamp(depth, 0, 2)", 7],
  ["depth > 5 ? 1 : depth > 3 ? 2 : 3", 2],
  ["depth >= 4 and depth <= 4 && depth != 5", 1],
  ["depth < 4 or false || zero", 0],
  ["true or false and false", 1],
  ["not depth > 5", 1],
  ["not depth > 5 and not (zero or zero)", 1],
  ["!(depth == 4)", 0],
  ["(depth > 3) * 10", 10],
  ["biome == 'cave' and biome != \"sea\"", 1],
  ["(depth > 9 ? 'sea' : 'cave') == biome", 1],
  ["since['giant rat'] + força", 12],
  ["dread + order", 9],
  ["d20 + 2d6 + 4d6kh3 + 2d20kl1", 70],
  ["2D6 > 3 AND NOT False ? Max(1, 2) : 0", 2],
  ["chance(0.5) + chance(depth) + chance(-depth)", 2],
  ["zero != 0 and 1 / zero > 1", 0],
  [" 1 +\n 1 ", 2],
  ["2 * 2 ** 3 ** 2 + (-2) ** 2 + depth ** -0.5", 1028.5],
  ["90 * 0.7", 63],
  ["floor(100 * 1.15) + ceil(100 * 1.1) / 1000", 115.11],
  ["round(1.005 * 100)", 101],
  ["0.1 * 3 == 0.3 and 0.1 * 3 <= 0.3 and not 0.1 * 3 > 0.3", 1],
  ["ceil(100 * 1.1 - 110) + ceil(-110 + 100 * 1.1)", 0],
  ["0.3 % 0.1 + (90 * 0.7) % 7", 0],
  ["1e-12 > 0 and 2000000001 > 2000000000", 1],
  ["floor(2000000001 / 2)", 1_000_000_000],
])("%j gives %d", (text, value) => {
  expect(run(text)).toBe(value);
});

it("says what it reads and whether it rolls", () => {
  expect(compile("depth + target.def * depth")).toMatchObject({
    reads: ["depth", "target.def"],
    rolls: false,
  });
  expect(["1d4", "chance(0.1)"].map((text) => compile(text).rolls)).toEqual([true, true]);
});

it("rolls each term each time that it is reached", () => {
  const rolled = [];
  const roller = { roll: ({ text }) => rolled.push(text) };
  compile("d6 + d6 + (depth > 9 ? d8 : d4) + (true or d10)").evaluate(scope, roller);
  expect(rolled).toEqual(["d6", "d6", "d4"]);
});

describe("a fault", () => {
  it.each([
    ["2d6 + detph", "unknown_name", 7, 'Did you mean "depth"?'],
    ["target.dfe", "unknown_name", 1, 'Did you mean "target.def"?'],
    ["1 + flor(2)", "unknown_name", 5, 'Did you mean "floor"?'],
    ["", "invalid_formula", 1, "ends too soon"],
    ["(1 + 2", "invalid_formula", 7, "ends too soon"],
    ["1 +", "invalid_formula", 4, "after +"],
    ["depth = 3", "invalid_formula", 7, '"=="'],
    ["2 depth", "invalid_formula", 3, 'Unexpected "d"'],
    ["2 🎲", "invalid_formula", 3, 'Unexpected "🎲"'],
    ["1,5", "invalid_formula", 2, 'Unexpected ","'],
    ["2 ^ 3", "invalid_formula", 3, 'no operator "^"'],
    ["1 + -2 ** 2", "invalid_formula", 5, "brackets"],
    ["1 < depth < 5", "invalid_formula", 1, '"and"'],
    ["biome + 1", "invalid_formula", 1, "Text"],
    ["depth == '4'", "invalid_formula", 10, "text"],
    ["min(1)", "invalid_formula", 1, "2 or more"],
    ["chance(50)", "invalid_formula", 8, "0 to 1"],
    ["[1]", "invalid_formula", 1, "Expected a number"],
    ["null", "invalid_formula", 1, "finite"],
    ["1 + 0d6", "invalid_formula", 5, "from 1"],
    ["2d6kh3", "invalid_formula", 1, "1 to 2"],
    ["101d6", "limit_exceeded", 1, "100 dice"],
    ["d10001", "limit_exceeded", 1, "10,000 faces"],
    ["11d100kh1", "limit_exceeded", 1, "1,000 faces"],
    [`${"(".repeat(40)}1${")".repeat(40)}`, "limit_exceeded", 33, "32 deep"],
    ["1+".repeat(1e6), "limit_exceeded", 1001, "1,000 characters"],
  ])("%# is found at load", (text, code, character, words) => {
    const problem = problemOf(() => compile(text));
    expect(problem).toMatchObject({ code, path: ["damage"] });
    expect(problem.message).toContain(`At character ${character} of`);
    expect(problem.message).toContain(words);
  });

  it.each(["constructor", "__proto__", "depth.constructor", "toString()", "this.depth"])(
    "keeps %s from reaching anything",
    (text) => {
      expect(problemOf(() => compile(text)).code).toMatch(/unknown_name|invalid_formula/);
    },
  );

  it("keeps dice out of a condition", () => {
    expect(problemOf(() => compileCondition("depth > d6", names, [])).message).toMatch(/9 .* roll/);
    expect(compileCondition("depth", names, []).evaluate(scope)).toBe(true);
  });

  it.each(["1 / zero", "5 % zero > 1", "huge * 10", "(-8) ** 0.5 > 1"])(
    "in play names the formula %s",
    (text) => {
      const problem = problemOf(() => run(text));
      expect(problem).toMatchObject({ code: "not_finite", message: expect.stringContaining(text) });
    },
  );
});

it("leaves a game's own jsep as it was", () => {
  expect(jsep("d6 and x").type).toBe("Compound");
});

describe("fuzzing", () => {
  const pieces = [..."()[].,?:+-*/%<>=!&|'\" 019dkhe", "depth", "biome", "min(", " and ", " not "];
  const soup = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((all) => all.join(""));

  it("gives a finite number or a coded error for any text", () => {
    const property = fc.property(fc.oneof(soup, fc.string({ unit: "binary" })), (text) => {
      const problem = problemOf(() => expect(Number.isFinite(run(text))).toBe(true));
      expect(problem?.path ?? ["damage"]).toEqual(["damage"]);
    });
    fc.assert(property, { seed: 1, numRuns: 5000 });
  });

  const binary = {
    "+": (a, b) => a + b,
    "-": (a, b) => a - b,
    "*": (a, b) => a * b,
    "==": (a, b) => Number(a === b),
    and: (a, b) => Number(Boolean(a && b)),
    or: (a, b) => Number(Boolean(a || b)),
  };
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.integer({ min: -9, max: 9 }).map((value) => ({ text: String(value), value })),
      fc
        .tuple(tie("tree"), fc.constantFrom(...Object.keys(binary)), tie("tree"))
        .map(([a, op, b]) => ({
          text: `(${a.text} ${op} ${b.text})`,
          value: binary[op](a.value, b.value),
        })),
      fc.tuple(tie("tree"), tie("tree"), tie("tree")).map(([a, b, c]) => ({
        text: `(not ${a.text} ? ${b.text} : max(${c.text}, depth))`,
        value: a.value ? Math.max(c.value, 4) : b.value,
      })),
    ),
  }));

  it("agrees with JavaScript on random trees", () => {
    const property = fc.property(tree, ({ text, value }) => {
      expect(run(text)).toBe(value + 0);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe("rolls that read names", () => {
  it.each([
    ["dice(depth, 6)", 24],
    ["dice(depth / 3, target.def)", 5],
    ["between(-2, depth + 0.5)", 4],
    ["dice(2, zero) + dice(-1, 6)", 0],
    ["binomial(1000 * depth, depth) + binomial(depth, zero)", 4000],
  ])("%s gives at most %d", (text, most) => {
    expect([run(text), compile(text).rolls]).toEqual([most, true]);
  });

  it.each(["dice(depth * 26, 6)", "binomial(depth * 126, 0.5)"])("refuses %s in play", (text) => {
    expect(problemOf(() => run(text))).toMatchObject({ code: "limit_exceeded", path: ["damage"] });
  });

  it("gives each count of a binomial its chance", () => {
    const chanceOf = (count) => {
      let [chance, flips] = [1, 0];
      const flip = (stop) => {
        chance *= flips === count ? stop : 1 - stop;
        return flips++ === count;
      };
      expect(compile("binomial(depth, 1 / 3)").evaluate(scope, { flip })).toBe(count);
      return chance * 81;
    };
    expect([0, 1, 2, 3, 4].map(chanceOf)).toEqual(
      [16, 32, 24, 8, 1].map((ways) => expect.closeTo(ways, 12)),
    );
  });
});
