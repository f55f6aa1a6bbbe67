import { fail } from "@oddsmith/validation";
import { describe, expect, it } from "vitest";
import { loadDocument } from "../src/index.js";
import { parseJson } from "../src/json.js";
import { parseYaml } from "../src/yaml.js";

const coded = (code) => expect.objectContaining({ code });

describe.each([
  ["JSON", parseJson, '{"a": [\n1,\n{"b": null}],\n"__proto__": 2}', '{"1": 1,\n"1": 2}'],
  ["YAML", parseYaml, "a:\n- 1\n- b:\n__proto__: 2", '1: 1\n"1": 2'],
])("%s", (_, parse, text, repeated) => {
  it("gives plain data, with or without a byte order mark and CRLF", () => {
    const expected = '{"a":[1,{"b":null}],"__proto__":2}';
    expect(JSON.stringify(parse(text).value)).toBe(expected);
    expect(JSON.stringify(parse(`\ufeff${text.replaceAll("\n", "\r\n")}`).value)).toBe(expected);
  });

  it("gives a loader's problem the line of the nearest value", () => {
    const load = () => fail("missing_field", ["a", 1, "c"], "Missing.");
    expect(() => loadDocument(parse(text), load)).toThrow("line 3, a[1].c: Missing.");
  });

  it("reports a repeated key", () => {
    const message = 'line 2, 1: "1" appears twice; it is also on line 1.';
    expect(() => loadDocument(parse(repeated), (value) => value)).toThrow(message);
  });

  it("refuses empty, broken and bottomless text", () => {
    expect(() => parse(" \n")).toThrow(coded("empty_input"));
    expect(() => parse('{"a":\n[1, 2}')).toThrow(/^line 2: Not valid/);
    expect(() => parse("[".repeat(20_000) + "]".repeat(20_000))).toThrow(coded("limit_exceeded"));
  });
});

it("takes comments and trailing commas in JSON", () => {
  expect(parseJson('{ // note\n"a": [1,], }').value).toEqual({ a: [1] });
});

it("says when JSON is cut short", () => {
  expect(() => parseJson('{"a": [1, 2')).toThrow("it ends too soon");
});

it("refuses too many values, or too much YAML, before it has read the rest", () => {
  expect(() => parseJson(`[${"1,".repeat(2_000_000)} broken`)).toThrow("2,000,000 values");
  expect(() => parseYaml(`]${"- 1\n".repeat(200_001)}`)).toThrow(coded("limit_exceeded"));
  expect(() => parseYaml("a".repeat(5_000_001))).toThrow("5,000,000 characters");
});

it.each([
  ["```yaml\na: 1\n```", "Remove the ``` lines"],
  ["a: 1\nb:\u00a02\nc: 3", /^line 2: .*no-break space/],
  ["- a: x\n\tb: y\n\tc:\n\t\td: z", /^line 2: .*indented with a tab/],
  ["a: 1\nb:2\nc: 3", /^line 2: .*a colon and then a space/],
])("names the cause of %j", (text, message) => {
  expect(() => parseYaml(text)).toThrow(message);
});

describe("YAML scalars", () => {
  it("keeps each key as it was typed", () => {
    const { value } = parseYaml("010: a\n10: b\n1e3: c\n1.10: d\nTrue: e\n~: f");
    expect(Object.keys(value)).toEqual(["10", "010", "1e3", "1.10", "True", "~"]);
  });

  it("keeps a name as it was typed, through an alias too, and leaves other values", () => {
    const text = "size: &n 010\nids: [*n, 1.50, true, null]";
    const { value } = parseYaml(text, ([key]) => key === "ids");
    expect(value).toEqual({ size: 10, ids: ["010", "1.50", "true", null] });
  });

  it("reads YAML 1.1, with its merges", () => {
    const text = "%YAML 1.1\n---\nno: &a {on: yes}\nb: {<<: *a, day: 2001-02-03}";
    expect(parseYaml(text).value).toEqual({ no: { on: true }, b: { on: true, day: "2001-02-03" } });
  });

  it("reads !!omap as an object, and refuses !!pairs", () => {
    expect(parseYaml("!!omap\n- b: 1\n- 01: 2").value).toEqual({ b: 1, "01": 2 });
    expect(() => parseYaml("!!pairs\n- b: 1")).toThrow("!!pairs is not supported");
  });
});

describe("YAML aliases", () => {
  it("lets written keys win over merged ones", () => {
    const { value } = parseYaml("base: &base {hp: 1, speed: 2}\nboss: {hp: 9, <<: *base}");
    expect(value.boss).toEqual({ hp: 9, speed: 2 });
  });

  it("refuses an alias inside its own anchor", () => {
    expect(() => parseYaml("a: &a [*a]")).toThrow(coded("syntax_error"));
  });

  it("refuses aliases that multiply without bound", () => {
    const levels = Array.from({ length: 40 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}]`);
    expect(() => parseYaml(["k0: &k0 1", ...levels].join("\n"))).toThrow(coded("limit_exceeded"));
  });
});
