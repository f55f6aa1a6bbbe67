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
    expect(decodeText(encode(`${text}\n`)).text).toBe(`${text}\n`);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it("reads an empty file", () => {
  expect(decodeText(new Uint8Array())).toEqual({ text: "", guessedEncoding: undefined });
});

it.each([
  ["Windows-1251", "Вы стоите у ворот.", "c2fb20f1f2eee8f2e520f320e2eef0eef22e"],
  ["Shift_JIS", "ハエの女王", "836e834782cc8f9789a4"],
  ["Windows-1252", "café au lait", "636166e9206175206c616974"],
  [undefined, "Page 1 is a hall.", "50616765203120697320612068616c6c2e"],
  ["Windows-1252", "Núñez,ST", "4efaf1657a2c5354"],
  [undefined, "café", "636166c3a9"],
  [undefined, "é", "fffee900"],
])("says that it guessed %s", (guessedEncoding, text, hex) => {
  expect(decodeText(Buffer.from(hex, "hex"))).toEqual({ text, guessedEncoding });
});
