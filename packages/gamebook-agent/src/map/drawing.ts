// What a map shows, in words and tones. Each format only escapes it and spells it.
import { formatChance } from "@oddsmith/chance";
import { printable } from "@oddsmith/validation";
import type { BookProblem } from "../solver/check/problem.js";
import type { BookMap, MapLink, MapPage } from "./map-book.js";

export type Tone = MapPage["kind"] | BookProblem["severity"];

export interface Box {
  /** Safe in every format, unlike a page's id. */
  readonly key: string;
  readonly page: MapPage;
  readonly tone: Tone;
  readonly name: string;
  readonly chance: string;
  readonly excerpt: readonly string[];
  /** Its role and its problems, so that nothing is said by color alone. */
  readonly notes: readonly string[];
}

export interface Arrow {
  readonly from: string;
  readonly to: string;
  readonly kind: MapLink["kind"];
  readonly label: string;
}

export interface Drawing {
  readonly title: string;
  readonly caption: string;
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
}

/** Each tone's fill and line, on a light ground and on a dark one. */
export const COLORS: Readonly<Record<Tone, Record<"fill" | "line", readonly [string, string]>>> = {
  page: { fill: ["#fffdf8", "#26221c"], line: ["#978d78", "#857b69"] },
  start: { fill: ["#eeeaff", "#2b2545"], line: ["#5b42c0", "#b3a2ff"] },
  ending: { fill: ["#e2f3f1", "#15322f"], line: ["#0b6b66", "#55cfc1"] },
  win: { fill: ["#e3f4e1", "#1b341d"], line: ["#256b2b", "#7dd483"] },
  defeat: { fill: ["#e9e4da", "#35302a"], line: ["#4a4337", "#c4baa6"] },
  warning: { fill: ["#fcf0d2", "#3a2e12"], line: ["#845400", "#f0be55"] },
  error: { fill: ["#fde6e4", "#401c1c"], line: ["#b3202c", "#ff8f8f"] },
};

export const INK: readonly [string, string] = ["#211c15", "#f3eddf"];

const LINE_LENGTH = 30;

/** Users' text on one line, with nothing in it that XML or a terminal would refuse. */
export function plain(text: string): string {
  return printable(text.replace(/\s+/g, " ")).replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd");
}

function wrapped(text: string): string[] {
  const line = new RegExp(`\\S.{0,${LINE_LENGTH - 1}}(?= |$)|\\S{1,${LINE_LENGTH}}`, "gu");
  return plain(text).match(line) ?? [];
}

export function drawingOf(map: BookMap): Drawing {
  const problems = new Map<string | null, BookProblem[]>();
  for (const problem of map.problems) {
    for (const page of problem.loop ?? [problem.page]) {
      problems.set(page, [...(problems.get(page) ?? []), problem]);
    }
  }
  const boxes = map.pages.map((page, index): Box => {
    const own = problems.get(page.id) ?? [];
    const faults = own.map(({ code }) => code.replaceAll("_", " "));
    return {
      key: `p${index}`,
      page,
      // Errors come first in the list.
      tone: own[0]?.severity ?? page.kind,
      name: plain(page.id),
      chance: map.method === "exact" ? formatChance(page.chance) : roughChance(page.chance),
      excerpt: wrapped(page.excerpt),
      notes: [...new Set(page.kind === "page" ? faults : [page.kind, ...faults])],
    };
  });
  const keys = new Map(boxes.map(({ page, key }) => [page.id, key]));
  const arrows = map.links.map(({ from, to, kind, labels }) => ({
    from: keys.get(from) ?? "",
    to: keys.get(to) ?? "",
    kind,
    label: plain(labels.join(" / ")),
  }));
  return { title: plain(map.title ?? "Map of the book"), caption: captionOf(map), boxes, arrows };
}

/** A sample cannot show that a page is never or always visited. */
function roughChance(chance: number): string {
  const text = formatChance(Math.min(Math.max(chance, 0.001), 0.999), 0);
  return /^\d/.test(text) ? `~${text}` : text;
}

function captionOf({ method, errorBound, problems }: BookMap): string {
  const accuracy = method === "exact" ? "exact" : `sampled, ±${formatChance(errorBound)}`;
  const isCutShort = problems.some(({ code }) => code === "state_limit");
  const caveat = isCutShort ? " The check did not finish." : "";
  return `Percentages: the chance of a visit in random play (${accuracy}).${caveat}`;
}

/** The lines of a box, for the formats that take them as one label. */
export function linesOf({ name, chance, excerpt, notes }: Box): string[] {
  return [`${name} · ${chance}`, ...excerpt, ...notes.map((note) => note.toUpperCase())];
}

export function isEnding({ page }: Box): boolean {
  return page.kind !== "page" && page.kind !== "start";
}
