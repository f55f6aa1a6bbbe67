import {
  type Arrow,
  type Box,
  COLORS,
  drawingOf,
  isEnding,
  linesOf,
  SIGNATURE,
} from "./drawing.js";
import type { BookMap } from "./map-book.js";

const LINE_STYLES = {
  choice: "solid",
  roll: "dashed",
  redirect: "dotted",
  damage: "dotted",
} as const;

/** Graphviz reads backslash codes and HTML entities even inside quotes. */
function quoted(lines: readonly string[]): string {
  const escaped = lines.map((line) => line.replace(/["\\]/g, "\\$&").replace(/&/g, "&amp;"));
  return `"${escaped.join("\\n")}"`;
}

function node(box: Box): string {
  const { fill, line } = COLORS[box.tone];
  const colors = `fillcolor="${fill[0]}", color="${line[0]}"`;
  const border = isEnding(box) ? ", peripheries=2" : "";
  return `${box.key} [label=${quoted(linesOf(box))}, ${colors}${border}]`;
}

function edge({ from, to, kind }: Arrow): string {
  return `${from} -> ${to} [style=${LINE_STYLES[kind]}]`;
}

/** Writes a map in Graphviz's DOT language. */
export function formatDot(map: BookMap): string {
  const { title, caption, boxes, arrows } = drawingOf(map);
  const lines = [
    `graph [label=${quoted([title, caption])}, labelloc=t, fontname=Helvetica]`,
    'node [shape=box, style="rounded,filled", fontname=Helvetica, fontsize=11]',
    `edge [color="${COLORS.page.line[0]}"]`,
    ...boxes.map(node),
    ...arrows.map(edge),
  ];
  return `// ${SIGNATURE}\ndigraph book {\n${lines.map((line) => `  ${line};\n`).join("")}}\n`;
}
