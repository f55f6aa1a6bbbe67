import { PITCH, rolesFor, type Slot } from "@oddsmith/tactics-diagnosis";
import type { Draft, DraftSlot, Pool } from "./draft.js";

function distance(from: DraftSlot, to: DraftSlot): number {
  const [a, b] = [PITCH[from.cell], PITCH[to.cell]];
  return Math.hypot(a.row - b.row, a.column - b.column);
}

function canMove(from: DraftSlot, to: DraftSlot, { vocabulary }: Pool): boolean {
  if (from.cell === to.cell) return true;
  if (typeof from.role === "string") return rolesFor(to.cell, vocabulary).includes(from.role);
  return from.role !== undefined && from.cell !== "GK" && to.cell !== "GK";
}

/** New slots with a tactic's roles. Each role stays in its cell, or takes the nearest that it suits. */
export function keepingRoles(slots: readonly Slot[], { formation }: Draft, pool: Pool): Slot[] {
  const moves = formation
    .flatMap((from) => (slots as readonly DraftSlot[]).map((to) => ({ from, to })))
    .filter(({ from, to }) => canMove(from, to, pool))
    .sort((a, b) => distance(a.from, a.to) - distance(b.from, b.to));
  const sources = new Map<Slot, DraftSlot>();
  for (const { from, to } of moves) {
    if (!sources.has(to) && ![...sources.values()].includes(from)) sources.set(to, from);
  }
  return slots.map((slot) => ({ ...slot, role: sources.get(slot)?.role }));
}
