import { expect, test } from "vitest";
import { readBook } from "../src/readers/yaml.js";
import { checkBook } from "../src/solver/index.js";

test("the problems of a book that was read from text have their lines", () => {
  const book = readBook(`1:
  text: A door.
  choices:
    - { text: Wait, goto: 1 }
    - { text: Open it, show_if: key, goto: 2 }
2:
  text: Out.
`);
  expect(checkBook(book).problems.map(({ code, line }) => `${code} ${line}`)).toEqual([
    "endless_loop 1",
    "never_shown 5",
    "flag_never_set 5",
    "unreachable_page 6",
  ]);
  expect(checkBook(structuredClone(book)).problems[0]).not.toHaveProperty("line");
});
