import { expect, test } from "vitest";
import { isUnclosedObject, linesOf } from "../src/book/eval/json-lines.js";

test("lines are numbered and placed in bytes, whatever ends them", () => {
  expect([...linesOf(Buffer.from("é\r\n\rb \nc"))]).toEqual([
    { number: 1, start: 0, text: "é", isEnded: true },
    { number: 2, start: 4, text: "", isEnded: true },
    { number: 3, start: 5, text: "b", isEnded: true },
    { number: 4, start: 8, text: "c", isEnded: false },
  ]);
});

test("an object is unclosed wherever it is cut, and closed whatever follows it", () => {
  const whole = JSON.stringify({ reason: 'a "}" and \\', save: { turns: [{ text: "}}{" }] } });
  for (let length = 1; length < whole.length; length++) {
    expect(isUnclosedObject(whole.slice(0, length)), `cut at ${length}`).toBe(true);
  }
  for (const rest of ["", " my notes", '{"next']) {
    expect(isUnclosedObject(whole + rest)).toBe(false);
  }
});
