import fc from "fast-check";
import { expect, it } from "vitest";
import { decodeText } from "../src/decode.js";

const word = fc.constantFrom(..."café São Müller señor Åsa œuf €5 door, the 12 \n".split(" "));
const text = fc.array(word, { maxLength: 12 }).map((words) => words.join(" "));

const WINDOWS_1252 = { œ: "\x9c", "€": "\x80" };

it.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  [
    "Windows-1252",
    (text) =>
      Buffer.from(
        text.replace(/[œ€]/g, (c) => WINDOWS_1252[c]),
        "latin1",
      ),
  ],
])("reads short texts in %s", (_, encode) => {
  const property = fc.property(text, (text) => {
    expect(decodeText(encode(`${text}\n`))).toBe(`${text}\n`);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it("reads an empty file", () => {
  expect(decodeText(new Uint8Array())).toBe("");
});
