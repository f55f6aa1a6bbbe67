import { createContext, runInContext } from "node:vm";
import { expect, it } from "vitest";
import { PAGE_OUTPUT, pageScripts } from "../../src/script-page.js";

it("the script builds run side by side in a bare page, and set one global", () => {
  const printed = [];
  const page = createContext({ console: { log: (line) => printed.push(line) } });
  for (const script of pageScripts()) runInContext(script, page);
  expect(printed).toEqual([PAGE_OUTPUT]);
  // zod keeps its own settings under these names.
  const globals = Object.keys(page).filter((name) => !name.startsWith("__zod"));
  expect(globals.sort()).toEqual(["Game_Party", "Oddsmith", "console"]);
});
