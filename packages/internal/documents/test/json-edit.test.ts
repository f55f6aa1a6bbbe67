import fc from "fast-check";
import { expect, it } from "vitest";
import { parseJson } from "../src/json.js";
import { editJson } from "../src/json-edit.js";

it("changes only what differs", () => {
  const text = '{\n  "id": 1.50, // why\n  "old": [1],\n  "hp": 3 // of 9\n}';
  const edited = editJson(text, parseJson(text).value, { id: 1.5, hp: 4, new: true });
  expect(edited).toBe('{\n  "id": 1.50, // why\n  "hp": 4, // of 9\n  "new": true\n}');
});

const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(1, 2, "}", null),
    fc.array(tie("data"), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom("a", "b", "c", "__proto__"), tie("data")),
  ),
}));

const LAYOUTS = [
  (value) => JSON.stringify(value),
  (value) => JSON.stringify(value, null, 2),
  (value) => JSON.stringify(value, null, 1).replaceAll("\n", " // note\r\n"),
  (value) => JSON.stringify(value, null, 1).replace(/(?<![,[{])\n/g, ",\n"),
];

it("gives text that parses to the new value, in any layout", () => {
  const property = fc.property(data, data, fc.constantFrom(...LAYOUTS), (before, after, layout) => {
    const edited = editJson(layout(before), before, after);
    expect(parseJson(edited).value).toEqual(JSON.parse(JSON.stringify(after)));
    if (layout === LAYOUTS[1]) expect(JSON.parse(edited)).toEqual(parseJson(edited).value);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
