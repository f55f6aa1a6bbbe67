import { expect, test } from "vitest";
import { KeyNumbering } from "../src/tables/numbering.js";
import { Tuples } from "../src/tables/tuples.js";

test("keys of any kind are numbered in the order that they come, and come back as they were", () => {
  const keys = [
    7,
    "7",
    0.5,
    -3,
    2 ** 53 - 1,
    2 ** 31,
    "",
    ...Array.from({ length: 99 }, (_, at) => 1000 + at * 2 ** 32),
  ];
  const numbering = new KeyNumbering();
  expect([...keys, ...keys].map((key) => numbering.add(key))).toEqual([
    ...keys.keys(),
    ...keys.keys(),
  ]);
  expect(keys.map((_, number) => numbering.at(number))).toEqual(keys);
  expect([8, "8"].map((key) => numbering.find(key))).toEqual([undefined, undefined]);
});

test("a tuple keeps its number when tuples grow longer", () => {
  const tuples = new Tuples();
  for (let value = 0; value < 50; value++) tuples.add(Int32Array.of(value));
  expect(tuples.add(Int32Array.of(7, 0, 1))).toBe(50);
  expect(tuples.find(Int32Array.of(7, 0, 0))).toBe(7);
});
