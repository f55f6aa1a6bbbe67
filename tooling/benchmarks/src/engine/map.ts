import { equal } from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createRng } from "@oddsmith/chance";
import type { PageDefinition } from "@oddsmith/gamebook-agent";
import type { Benchmark, Measurement } from "../benchmark.js";
import { timeRatio } from "../measures.js";

/** From the built file, in dist/. */
const CLI = fileURLToPath(new URL("../../../apps/cli/dist/main.js", import.meta.url));

const PAGES = 400;
const ENDINGS = 10;

/** Every link leads to any page at all, so nearly the whole book is one loop. */
function tangledPages(): Record<string, PageDefinition> {
  const rng = createRng("tangled book");
  const anywhere = (): number => 1 + Math.floor(rng() * PAGES);
  const pages: Record<string, PageDefinition> = {};
  for (let page = 1; page <= PAGES; page++) {
    const roll = { roll: "STR", results: { 3: anywhere(), 2: anywhere() } };
    const choices = [{ goto: anywhere() }, { goto: anywhere() }, roll];
    pages[page] =
      page > PAGES - ENDINGS ? { text: "The end.", win: page % 2 === 0 } : { text: "On.", choices };
  }
  return pages;
}

async function againstSolving(): Promise<Measurement> {
  const folder = mkdtempSync(join(tmpdir(), "oddsmith-bench-"));
  const file = join(folder, "book.json");
  const run = (command: string): void => {
    const json = execFileSync(process.execPath, [CLI, "book", command, file, "--json"]);
    equal(JSON.parse(String(json)).method, "exact");
  };
  try {
    writeFileSync(file, JSON.stringify({ pages: tangledPages() }));
    return await timeRatio(
      () => run("map"),
      () => run("solve"),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const mapBenchmark: Benchmark = {
  id: "engine/map",
  work: "The time of the book map command on 400 pages with random links, over that of book solve",
  unit: "x",
  target: { atMost: 3 },
  measure: againstSolving,
};
