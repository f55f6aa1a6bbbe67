import { describe, expect, it } from "vitest";
import * as z from "zod/mini";
import { dictionary, inspect, openSave, validate } from "../src/schema/index.js";

const action = z.discriminatedUnion("action", [
  z.strictObject({ action: z.literal("heal") }),
  z.strictObject({ action: z.literal("hurt") }),
]);
const hero = z.strictObject({
  hp: z.int().check(z.positive()),
  stance: z.optional(z.enum(["guard", "charge"])),
  gear: z.optional(z.union([z.string(), z.strictObject({ weight: z.number() })])),
  next: z.optional(action),
});

describe("validate", () => {
  it.each([
    [{}, "missing_field", "hp: Missing. Expected a number."],
    [{ hp: "3" }, "wrong_type", 'hp: Expected a number, found "3".'],
    [{ hp: Number.NaN }, "wrong_type", "hp: Expected a number, found NaN."],
    [{ hp: 1.5 }, "wrong_type", "hp: Expected a whole number, found 1.5."],
    [{ hp: 0 }, "out_of_range", "hp: Expected more than 0, found 0."],
    [
      { hp: 1, Stanse: 1 },
      "unknown_field",
      'Stanse: Unknown field "Stanse". Did you mean "stance"?',
    ],
    [
      { hp: 1, stance: "zzz" },
      "unknown_value",
      'stance: Unknown value "zzz". Use one of: guard, charge.',
    ],
    [{ hp: 1, gear: 4 }, "wrong_type", "gear: Expected text or an object, found 4."],
    [{ hp: 1, gear: {} }, "missing_field", "gear.weight: Missing. Expected a number."],
    [
      { hp: 1, next: { action: "hael" } },
      "unknown_value",
      'next.action: Unknown value "hael". Did you mean "heal"?',
    ],
  ])("explains %j", (value, code, message) => {
    expect(() => validate(hero, value)).toThrow(expect.objectContaining({ code, message }));
  });

  it("looks past a nested union that the value is nothing like", () => {
    const link = z.union([z.union([z.int(), z.string()]), z.strictObject({ to: z.string() })]);
    expect(() => validate(link, { to: 1 })).toThrow("to: Expected text, found 1.");
    expect(() => validate(link, true)).toThrow("Expected a number or text or an object");
  });

  it("reports every problem at once, under the given path", () => {
    const { problems } = inspect(hero, { hp: -1, stance: 3 }, ["party", 2]);
    expect(problems?.map(({ path }) => path)).toEqual([
      ["party", 2, "hp"],
      ["party", 2, "stance"],
    ]);
  });
});

describe("dictionary", () => {
  const counts = dictionary(z.number());

  it("keeps and checks a __proto__ key", () => {
    const text = '{"a":1,"__proto__":2,"constructor":3}';
    expect(JSON.stringify(validate(counts, JSON.parse(text)))).toBe(text);
    expect(inspect(counts, JSON.parse('{"__proto__":"x"}')).problems?.[0].path).toEqual([
      "__proto__",
    ]);
  });

  it("is a required record, to the check and in JSON Schema", () => {
    const holder = z.object({ counts });
    expect(inspect(holder, {}).problems?.[0].code).toBe("missing_field");
    expect(z.toJSONSchema(holder, { io: "input" })).toMatchObject({
      properties: { counts: { type: "object", additionalProperties: { type: "number" } } },
      required: ["counts"],
    });
  });
});

describe("openSave", () => {
  const format = { format: "test/save", version: 1, schema: z.object({ gold: z.number() }) };

  it("keeps fields that it does not know", () => {
    const save = { format: "test/save", version: 1, gold: 3, mod: { hat: true } };
    expect(openSave(save, format)).toEqual(save);
  });

  it.each([
    [[], "wrong_format"],
    [{ format: "other", version: 1 }, "wrong_format"],
    [{ format: "test/save", version: 2 }, "newer_version"],
    [{ format: "test/save", version: 1 }, "missing_field"],
  ])("refuses %j", (save, code) => {
    expect(() => openSave(save, format)).toThrow(expect.objectContaining({ code }));
  });
});

describe("a flood of wrong values", () => {
  const many = (value, length = 300_000) => Array(length).fill(value);
  const keyed = (value) => Object.fromEntries(many(value, 20_000).map((it, at) => [`k${at}`, it]));
  const nested = z.union([
    z.string(),
    z.strictObject({
      get all() {
        return z.array(nested);
      },
    }),
  ]);

  it.each([
    ["a list", z.object({ names: z.array(z.string()) }), { names: many(1) }],
    ["a list, out of range", z.array(z.int().check(z.positive())), many(0)],
    ["a list, with unknown keys", z.array(hero), many({ hp: 1, mp: 1 })],
    ["lists in lists", z.array(z.array(z.array(z.string()))), many(many(many(1, 60), 60), 60)],
    ["a dictionary", dictionary(z.string()), keyed(1)],
    ["a schema that holds itself", nested, { all: [{ all: many(1) }] }],
  ])("in %s is cut short, and says so", (_, schema, value) => {
    const { problems } = inspect(schema, value);
    expect(problems.length).toBeLessThan(200);
    expect(problems.at(-1).code).toBe("limit_exceeded");
  });

  it("of unknown keys is cut short, and the error's last line says so", () => {
    const value = { hp: 1, ...keyed(1) };
    expect(inspect(hero, value).problems).toHaveLength(101);
    expect(() => validate(hero, value)).toThrow(/^(k\d+: .*\n){100}There are more problems.*$/);
  });

  it("in one branch of a union hides nothing from the others", () => {
    const schema = z.union([z.array(z.string()), z.array(z.number())]);
    expect(inspect(schema, many(1, 500)).problems).toBeUndefined();
    expect(inspect(schema, [...many(1, 500), null]).problems).toMatchObject([{ path: [500] }]);
  });

  it("keeps a later check from the values that were skipped", () => {
    const names = z.array(z.string().check(z.minLength(1)));
    const schema = z.object({ names }).check(z.refine((it) => it.names.map((name) => name.trim())));
    expect(inspect(schema, { names: [...many("", 500), null] }).problems).toHaveLength(101);
  });
});
