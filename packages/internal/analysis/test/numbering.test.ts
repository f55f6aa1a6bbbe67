import { expect, test } from "vitest";
import { Numbering } from "../src/graph/numbering.js";

test("numbers values of every kind as a Map would", () => {
  const kinds = [(n) => n, (n) => -n, (n) => n * 2 ** 32, (n) => n / 4, String];
  const values = Array.from({ length: 5000 }, (_, n) => kinds[n % 5]((n * 7919) % 613));
  const numbering = new Numbering();
  const distinct = [...new Set(values)];
  const numbers = new Map(distinct.map((value, number) => [value, number]));
  expect(values.map((value) => numbering.of(value))).toEqual(values.map((v) => numbers.get(v)));
  expect([numbering.find(614), numbering.find(2 ** 60)]).toEqual([undefined, undefined]);
});
