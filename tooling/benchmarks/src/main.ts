import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import type { Benchmark, Measurement } from "./benchmark.js";
import { allBenchmarks } from "./suites.js";

type Result = Omit<Benchmark, "measure"> & Measurement & { readonly met: boolean };

const MEASURE_ONE = fileURLToPath(new URL("measure-one.js", import.meta.url));

function run({ id, work, unit, target }: Benchmark): Result {
  console.error(`Measuring ${id}`);
  const output = execFileSync(process.execPath, [MEASURE_ONE, id], { encoding: "utf8" });
  const { value, detail }: Measurement = JSON.parse(output);
  const met = "atLeast" in target ? value >= target.atLeast : value <= target.atMost;
  return { id, work, unit, target, value, detail, met };
}

function formatFigure(value: number, unit: string): string {
  const digits = value.toLocaleString("en", { maximumSignificantDigits: 3 });
  return unit === "x" ? `${digits}x` : `${digits} ${unit}`;
}

function markdownTable(results: readonly Result[]): string {
  const rows = results.map(({ id, work, unit, target, value, detail = "", met }) => {
    const bound =
      "atLeast" in target
        ? `≥ ${formatFigure(target.atLeast, unit)}`
        : `≤ ${formatFigure(target.atMost, unit)}`;
    return [id, formatFigure(value, unit), bound, met ? "met" : "MISSED", detail, work];
  });
  const header = ["Benchmark", "Result", "Target", "Status", "Raw figures", "Work"];
  // The last column is prose, and is left ragged.
  const widths = header
    .slice(0, -1)
    .map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const rule = header.map((_, column) => "-".repeat(widths[column] ?? 4));
  const pad = (cell: string, column: number): string => cell.padEnd(widths[column] ?? 0);
  return [header, rule, ...rows].map((row) => `| ${row.map(pad).join(" | ")} |`).join("\n");
}

const { values, positionals: prefixes } = parseArgs({
  options: { json: { type: "boolean" } },
  allowPositionals: true,
});
const benchmarks = await allBenchmarks();
const selected = benchmarks.filter(
  ({ id }) => prefixes.length === 0 || prefixes.some((prefix) => id.startsWith(prefix)),
);
if (selected.length === 0) {
  console.error(`No benchmark matches. They are: ${benchmarks.map(({ id }) => id).join(", ")}.`);
  process.exit(2);
}

const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`;
const results = selected.map(run);
console.log(
  values.json
    ? JSON.stringify({ machine, results }, null, 2)
    : `${markdownTable(results)}\n\n${machine}`,
);
