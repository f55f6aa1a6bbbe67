import { expect, it } from "vitest";
import { checkInteger } from "../src/index.js";

it("returns a whole number that is in range, the ends included", () => {
  expect([1, 5, 9].map((value) => checkInteger(["n"], value, 1, 9))).toEqual([1, 5, 9]);
});

it.each([
  [0, 2000, "out_of_range", "from 1 to 2,000, found 0"],
  [2001, 2000, "out_of_range", "from 1 to 2,000, found 2001"],
  [1.5, undefined, "out_of_range", "of at least 1, found 1.5"],
  [Number.NaN, undefined, "out_of_range", "of at least 1, found NaN"],
  [Infinity, undefined, "out_of_range", "of at least 1, found Infinity"],
  ["3", 9, "wrong_type", 'from 1 to 9, found "3"'],
  [undefined, 9, "wrong_type", "from 1 to 9, found nothing"],
])("refuses %j", (value, max, code, words) => {
  const message = `n: Expected a whole number ${words}.`;
  expect(() => checkInteger(["n"], value, 1, max)).toThrow(
    expect.objectContaining({ code, path: ["n"], message }),
  );
});
