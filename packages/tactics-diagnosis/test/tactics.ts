import { ATTRIBUTES } from "@oddsmith/tactic";
import { diagnose, formationSlots, type OddsmithError } from "../src/index.js";
import { POSITION_GROUPS } from "../src/team/groups.js";

/** Every attribute at one value. */
export const flat = (value) => Object.fromEntries(ATTRIBUTES.map((name) => [name, value]));

/** A league in which 0.6 is usual for everything. */
export const league = Object.fromEntries(POSITION_GROUPS.map((group) => [group, flat(0.6)]));

/** Slots from digits, or from cells such as `GK LB ST`. */
function slots(shape) {
  return /^\d/.test(shape) ? formationSlots(shape) : shape.split(" ").map((cell) => ({ cell }));
}

export const playing = (strategy) => ({ formation: "4-3-3", strategy });

export const shaped = (shape, strategy = {}) => ({ formation: slots(shape), strategy });

/** The value whose key lists this cell, as `"LCB RCB"` does. */
function valueFor(cell, byCells) {
  return Object.entries(byCells).find(([cells]) => cells.split(" ").includes(cell))?.[1];
}

/** A tactic with these roles by cell. The keeper always has one, so role rules run. */
export function withRoles(roles, strategy = {}, shape = "4-3-3") {
  const formation = slots(shape).map(({ cell }) => ({
    cell,
    role: valueFor(cell, { ...roles, "GK ": "goalkeeper" }),
  }));
  return { formation, strategy };
}

/** A tactic whose players are named after their cells and rated 0.6, but for these changes. */
export function withPlayers(changes, strategy = {}, shape = "4-3-3") {
  const formation = slots(shape).map(({ cell }) => {
    const {
      id = cell,
      positions = [cell],
      role,
      unavailable,
      ...ratings
    } = valueFor(cell, changes) ?? {};
    const attributes = { ...flat(0.6), ...ratings };
    return {
      cell,
      role,
      player: id && { id, name: `Player ${id}`, positions, attributes, unavailable },
    };
  });
  return { formation, strategy };
}

export function insightsOf(tactic, options = {}) {
  const { conflicts, weaknesses, strengths } = diagnose(tactic, options);
  return [...conflicts, ...weaknesses, ...strengths];
}

export const codesOf = (tactic, options = {}) =>
  insightsOf(tactic, options).map(({ code }) => code);

/** The code, path and suggestion of each problem that `run` throws. */
export function problemsOf(run) {
  try {
    run();
  } catch (error) {
    const { problems } = error as OddsmithError;
    return problems.map(({ code, path, suggestion }) => [code, path.join("."), suggestion]);
  }
  return [];
}
