import { readFileSync } from "node:fs";

export function fixture(name) {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
}

/** The problems that `work` throws. */
export function problemsOf(work) {
  try {
    work();
  } catch (error) {
    if (error.problems) return error.problems;
    throw error;
  }
  throw new Error("Expected an error.");
}
