import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { analysis, button, type Edit, typing, undoing } from "./edit.js";

/** With the built-in defeat page, the most that a map holds. */
const PAGES = 499;

/** 499 such pages come just under the 1,000,000 characters that the page accepts. */
const PARAGRAPH = "      - The corridor goes on, and so do you, past doors that are all locked.\n";
const PARAGRAPHS = 24;

function largestBook(): string {
  const pages = Array.from({ length: PAGES }, (_, page) => {
    const results = `{ 3: ${Math.min(page + 2, PAGES - 1)}, 2: ${page + 1} }`;
    const choices = `choices: [{ text: Run, roll: DEX, results: ${results} }]`;
    const rest = page === PAGES - 1 ? "win: true" : choices;
    return `  ${page}:\n    text:\n${PARAGRAPH.repeat(PARAGRAPHS)}    ${rest}\n`;
  });
  return `start: 0\npages:\n${pages.join("")}`;
}

async function openLargestBook(page: Page): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "oddsmith-"));
  try {
    const file = join(folder, "largest.yaml");
    await writeFile(file, largestBook());
    await page.setInputFiles('input[aria-label="Open a book"]', file);
    await analysis(page);
  } finally {
    await rm(folder, { recursive: true });
  }
}

const choices: Omit<Edit, "name"> = {
  control: (page) => page.getByRole("article"),
  keys: [..."11111111"],
};

export const bookEdits: readonly Edit[] = [
  { name: "choices in the story", ...choices },
  { name: "typing in the story, through to its analysis", ...typing },
  {
    name: "opening the largest book, through to its analysis",
    control: button("Open a book"),
    keys: [],
    finish: openLargestBook,
  },
  { name: "choices in the largest book", ...choices },
  {
    name: "undoing them",
    control: button(/^Undo$/),
    keys: ["Enter", "Enter", "Enter"],
  },
  { name: "typing in the largest book, through to its analysis", ...typing },
  undoing,
  {
    name: "searching the largest book",
    control: button("Search"),
    keys: ["Enter", ..."doors", "Enter"],
  },
  {
    name: "setting the largest book aside for a story in ink",
    prepare: (page) => button("New book")(page).click(),
    control: button("ink starter"),
    keys: ["Enter"],
    finish: analysis,
  },
];
