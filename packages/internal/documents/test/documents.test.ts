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
