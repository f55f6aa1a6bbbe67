import {
  type Cell,
  formationSlots,
  PITCH,
  type Place,
  type Slot,
  type Tactic,
} from "@oddsmith/tactics-diagnosis";
import { wrap } from "../../terminal/layout.js";
import { bold, dim, green, type Line, type Span, widthOf } from "../../terminal/text.js";
import { describeSettings, type Words } from "../words.js";

const WIDTH = 76;
const LANES = 5;
const WIDEST_LABEL = 20;
const ROWS = [5, 4, 3, 2, 1, 0];

/** Shortens a label to its last word, as with a surname, and then cuts it. */
function fit(text: string, width: number): string {
  const words = text.trim().split(/\s+/);
  const whole = words.join(" ");
  if (widthOf(whole) <= width) return whole;
  const last = words.at(-1) ?? "";
  if (widthOf(last) <= width) return last;
  const letters = [...last].slice(0, width);
  while (widthOf(letters.join("")) >= width) letters.pop();
  return `${letters.join("")}…`;
}

/** Centers each label on its lane, as far as its neighbors and the touchlines allow. */
function drawLine(
  slots: readonly Slot[],
  labelOf: (slot: Slot) => string,
  style: (text: string) => Span | string,
): Line {
  const room = Math.min(WIDEST_LABEL, Math.floor(WIDTH / slots.length) - 1);
  const labels = slots.map((slot) => fit(labelOf(slot), room));
  const parts: Line[] = [];
  let cursor = 0;
  slots.forEach((slot, index) => {
    const label = labels[index] ?? "";
    const center = (placeOf(slot).column + 0.5) * (WIDTH / LANES);
    const latest = WIDTH - widthOf(labels.slice(index).join(" "));
    const wanted = Math.min(Math.round(center - widthOf(label) / 2), latest);
    const start = Math.max(wanted, index === 0 ? 0 : cursor + 1);
    parts.push(" ".repeat(start - cursor), style(label));
    cursor = start + widthOf(label);
  });
  return [green("│ "), parts, " ".repeat(WIDTH - cursor), green(" │")];
}

export function slotsOf({ formation }: Tactic): readonly Slot[] {
  return typeof formation === "string" ? formationSlots(formation) : formation;
}

function placeOf({ cell }: Slot): Place {
  return PITCH[cell as Cell];
}

function drawBand(slots: readonly Slot[], words: Words): Line[] {
  // A shared cell gets further lines, so that nobody is hidden.
  const first = slots.filter((slot) => slots.find(({ cell }) => cell === slot.cell) === slot);
  if (first.length === 0) return [];
  const nameOf = ({ player }: Slot): string => player?.name ?? "";
  const roleOf = ({ role }: Slot): string => (typeof role === "string" ? words.role(role) : "");
  return [
    drawLine(first, ({ cell }) => cell, bold),
    ...(first.some(nameOf) ? [drawLine(first, nameOf, String)] : []),
    ...(first.some(roleOf) ? [drawLine(first, roleOf, dim)] : []),
    ...drawBand(
      slots.filter((slot) => !first.includes(slot)),
      words,
    ),
  ];
}

/** The pitch, attacking upward, and the strategy fields that are set. Cells must be canonical. */
export function drawTactic(tactic: Tactic, words: Words): Line[] {
  const slots = slotsOf(tactic).toSorted((a, b) => placeOf(a).column - placeOf(b).column);
  const bands = ROWS.map((row) =>
    drawBand(
      slots.filter((slot) => placeOf(slot).row === row),
      words,
    ),
  );
  const edge = (left: string, right: string): Line => {
    const side = "─".repeat(WIDTH / 2 - 6);
    return green(`${left}${side}┤${" ".repeat(12)}├${side}${right}`);
  };
  const settings = describeSettings(tactic.strategy ?? {}, words);
  return [
    edge("┌", "┐"),
    ...bands.flat(),
    edge("└", "┘"),
    ...(settings ? wrap(settings).map(dim) : []),
  ];
}
