import {
  type Cell,
  cellNamed,
  cellOfPosition,
  compareCells,
  isWide,
  PITCH,
  type Player,
  resolveTactic,
  type Slot,
  type Tactic,
} from "@oddsmith/tactic";
import { munkres } from "munkres";
import { selectTeam } from "./teams.js";
import type { Squad, SquadPlayer } from "./types.js";

// Costs of putting a player in a slot. Each kind outweighs those below it in any one slot.
const LEFT_EMPTY = 1_000_000;
const NO_POSITION = 4_000;
const PER_SQUARED_STEP = 1_000;
const NOT_A_STARTER = 200;
const OTHER_SLOT = 100;
const PER_LATER_POSITION = 10;
const PER_RATING = 100;

function asPlayer({ id, name, positions, attributes }: SquadPlayer): Player {
  return { id, name, positions, attributes };
}

function startingCell({ slot }: SquadPlayer): Cell | undefined {
  return slot === undefined ? undefined : cellNamed(slot);
}

/** The line-up that one team's slots give, from the goal forward. It is empty if they give none. */
export function lineUpOf(squad: Squad): Slot[] {
  const starters = selectTeam(squad).players.flatMap((player) => {
    const cell = startingCell(player);
    return cell ? [{ cell, player: asPlayer(player) }] : [];
  });
  return starters.sort((a, b) => compareCells(a.cell, b.cell));
}

/** The three inner lanes are one position: a CB is at home as an LCB. */
function squaredSteps(from: Cell, to: Cell): number {
  const side = (cell: Cell): number => (isWide(PITCH[cell]) ? PITCH[cell].column - 2 : 0);
  const across = side(from) - side(to);
  return (PITCH[from].row - PITCH[to].row) ** 2 + across ** 2 / 2;
}

function meanRating({ attributes }: SquadPlayer, inGoal: boolean): number {
  const ratings = Object.entries(attributes).flatMap(([name, value]) =>
    name.startsWith("gk_") === inGoal ? [value] : [],
  );
  return ratings.reduce((sum, value) => sum + value, 0) / Math.max(ratings.length, 1);
}

function positionCost(player: SquadPlayer, cell: Cell): number {
  const listed = [startingCell(player), ...player.positions.map(cellOfPosition)];
  const cells = listed.filter((position) => position !== undefined);
  if (cells.length === 0) return NO_POSITION;
  const costs = cells.map((position, rank) =>
    (position === "GK") === (cell === "GK")
      ? squaredSteps(position, cell) * PER_SQUARED_STEP + rank * PER_LATER_POSITION
      : Number.POSITIVE_INFINITY,
  );
  return Math.min(...costs);
}

function costOf(player: SquadPlayer, cell: Cell): number {
  const starting = startingCell(player);
  const standing = (starting ? 0 : NOT_A_STARTER) + (starting === cell ? 0 : OTHER_SLOT);
  const weakness = (1 - meanRating(player, cell === "GK")) * PER_RATING;
  return Math.min(LEFT_EMPTY, Math.round(positionCost(player, cell) + standing + weakness));
}

/**
 * Fills a formation's empty slots from one team, by listed position. It weighs the line-up as a
 * whole, so the only left back is not spent in midfield. Among equals it prefers starters, then
 * higher ratings. A slot stays empty sooner than put a keeper outfield or an outfielder in goal.
 */
export function fillLineUp(formation: Tactic["formation"], squad: Squad): Slot[] {
  const slots = resolveTactic({ formation }).slots.map(({ cell }, index): Slot & { cell: Cell } => {
    const given = formation[index];
    return typeof given === "object" ? { ...given, cell } : { cell };
  });
  const placed = new Set(slots.map(({ player }) => player?.id));
  const free = selectTeam(squad).players.filter(({ id }) => !placed.has(id));
  const open = slots.filter(({ player }) => !player);

  const costs = open.map(({ cell }) => free.map((player) => costOf(player, cell)));
  const picks = munkres(costs).filter(([slot, player]) => costs[slot]?.[player] !== LEFT_EMPTY);
  const chosen = new Map(picks.map(([slot, player]) => [open[slot], free[player]]));
  return slots.map((slot) => {
    const player = chosen.get(slot);
    return player ? { ...slot, player: asPlayer(player) } : slot;
  });
}
