import type { Squad } from "@oddsmith/tactics-diagnosis/squad";

const PERCENT = 100;
const EA_SCALE = 99;

function countWhole({ players }: Squad, scale: number): number {
  const ratings = players.flatMap(({ attributes }) => Object.values(attributes));
  return ratings.filter(
    (rating = 0) => Math.abs(rating * scale - Math.round(rating * scale)) < 1e-6,
  ).length;
}

/**
 * What to show a squad's ratings out of, so that they read as in its table. A squad file holds them
 * from 0 to 1 with no scale, but those from an EA table are whole 99ths.
 */
export function scaleOf(squad: Squad, tableScale = 1): number {
  if (tableScale > 1) return tableScale;
  return countWhole(squad, EA_SCALE) > countWhole(squad, PERCENT) ? EA_SCALE : PERCENT;
}

/** A rating on its scale. Only a small scale needs a decimal. */
export function onScale(rating: number, scale: number): number {
  return Number((rating * scale).toFixed(scale < EA_SCALE ? 1 : 0));
}
