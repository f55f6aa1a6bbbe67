import { cyan, dim, type Line } from "../../terminal/text.js";

const HEIGHT = 10;
const WIDEST = 63;
const BLOCKS = " ▁▂▃▄▅▆▇█";
const TICKS = 4;

function blockAt(level: number, row: number): string {
  const eighths = Math.round((level * HEIGHT - row) * 8);
  return BLOCKS[Math.min(Math.max(eighths, 0), 8)] ?? " ";
}

/** Plots levels from 0 to 1 as columns, over their indexes. A long series is thinned to fit. */
export function plotLevels(levels: readonly number[], unit: string): Line[] {
  const last = levels.length - 1;
  const columns = Math.min(levels.length, WIDEST);
  const thickness = Math.min(Math.floor(WIDEST / columns), 4);
  const stepAt = (column: number): number => Math.round((column * last) / (columns - 1));
  const shown = Array.from({ length: columns }, (_, column) => levels[stepAt(column)] ?? 0);

  const rows = Array.from({ length: HEIGHT }, (_, fromTop): Line => {
    const row = HEIGHT - 1 - fromTop;
    const label = fromTop % 2 === 0 ? `${((row + 1) * 100) / HEIGHT}% ┤` : "│";
    const blocks = shown.map((level) => blockAt(level, row).repeat(thickness)).join("");
    return [dim(label.padStart(6)), cyan(blocks.trimEnd())];
  });
  let ticks = "";
  for (let tick = 0; tick <= TICKS; tick++) {
    const column = Math.round((tick * (columns - 1)) / TICKS);
    if (column * thickness >= ticks.length)
      ticks = `${ticks.padEnd(column * thickness)}${stepAt(column)} `;
  }
  return [...rows, dim(`     └${"─".repeat(columns * thickness)}`), dim(`      ${ticks}${unit}`)];
}
