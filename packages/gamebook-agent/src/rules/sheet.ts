import { own } from "@oddsmith/validation";
import { LUCK } from "../book/default-rules.js";
import type { Sheet } from "../book/sheet.js";

export { joined, type Modifier, type Sheet } from "../book/sheet.js";
export type { Position } from "../engine/engine.js";

/** The value that a roll of `name` is made against. What the sheet lacks counts as 0. */
export function rollValue(sheet: Sheet, name: string): number {
  if (name === LUCK) return sheet.luck;
  return own(sheet.characteristics, name) ?? own(sheet.skills, name) ?? 0;
}

export function half(value: number): number {
  return Math.floor(value / 2);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
