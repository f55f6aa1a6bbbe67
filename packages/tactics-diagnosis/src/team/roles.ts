// What a role means in one cell: its axes, whether it belongs there, and what it asks of a player.
import {
  type Attribute,
  areAlike,
  type Cell,
  cellsOfPosition,
  isWide,
  KEEPER_AXES,
  type Place,
  ROLES,
  type Role,
  type RoleAxes,
  type RoleDefinition,
  type RoleFoot,
  type Terms,
} from "@oddsmith/tactic";
import { ATTACKERS, DEFENDERS, groupOf, type PositionGroup } from "./groups.js";

type ByAxisValue<T> = { readonly [Axis in keyof Role]?: { readonly [Value in Role[Axis]]?: T } };

const NEUTRAL: Role = {
  duty: "support",
  lateral: "natural",
  depth: "natural",
  on_ball: "link",
  engage: "balanced",
  cover: "none",
  recovery: "balanced",
  distribution: "mixed",
  sweeping: "balanced",
  claiming: "balanced",
};

/** What each position asks of whoever plays there, whatever the role. */
const POSITION_NEEDS: Readonly<Record<PositionGroup, readonly Attribute[]>> = {
  keeper: ["gk_stopping"],
  center_back: ["tackling", "marking", "positioning", "aerial", "strength"],
  wide_back: ["pace", "stamina", "tackling", "marking", "crossing"],
  central_midfielder: ["passing", "control", "vision", "stamina", "tackling"],
  attacking_midfielder: ["passing", "vision", "control", "dribbling", "movement"],
  winger: ["pace", "dribbling", "crossing", "control"],
  striker: ["finishing", "movement", "control", "composure"],
};

/** What each instruction adds to that. */
const AXIS_NEEDS: ByAxisValue<readonly Attribute[]> = {
  depth: { run_behind: ["pace", "movement"], arrive_box: ["movement"] },
  on_ball: {
    create: ["passing", "vision"],
    carry: ["dribbling", "pace"],
    cross: ["crossing"],
    shoot: ["finishing"],
    hold_up: ["strength", "aerial"],
  },
  engage: { press: ["stamina", "work_rate"] },
  cover: { screen: ["positioning"], sweep: ["pace"], step_out: ["tackling"] },
  recovery: { track_back: ["stamina"] },
  distribution: { short: ["gk_distribution"], long: ["gk_distribution"] },
  sweeping: { sweeper: ["gk_sweeping"] },
};

/** The outfield players who cannot follow each instruction from where they stand. */
const OUT_OF_REACH: ByAxisValue<readonly PositionGroup[]> = {
  depth: { run_behind: ["center_back"] },
  on_ball: { shoot: ["center_back"], hold_up: DEFENDERS },
  cover: { screen: ["striker"], sweep: ATTACKERS, step_out: ATTACKERS },
  recovery: { stay_high: ["center_back"] },
};

function instructionsIn(axes: RoleAxes): [keyof Role, string][] {
  return Object.entries(axes) as [keyof Role, string][];
}

function lookUp<T>(table: ByAxisValue<readonly T[]>, axes: RoleAxes): T[] {
  const rows: Readonly<Record<string, Readonly<Record<string, readonly T[]>>>> = table;
  return instructionsIn(axes).flatMap(([axis, value]) => rows[axis]?.[value] ?? []);
}

function usualAxes(place: Place): RoleAxes {
  if (isWide(place)) return ROLES.winger;
  if (place.band === "ST") return { depth: "run_behind" };
  return place.cell === "CAM" ? ROLES.playmaker : {};
}

/** Fills in a role, or the cell's usual one. Duty has no neutral value, so it follows the cell. */
export function completeRole(place: Place, axes: RoleAxes = usualAxes(place)): Role {
  const staysBack = !isWide(place) && (place.band === "D" || place.band === "DM");
  return { ...NEUTRAL, duty: staysBack ? "hold" : "support", ...axes };
}

/** Whether a role makes sense in a place: by the cells that it lists, or else by its axes. */
export function belongsIn(
  place: Place,
  { axes = {}, cells }: RoleDefinition,
  terms: Terms,
): boolean {
  if (cells) {
    const isHere = (cell: Cell): boolean => areAlike(cell, place.cell);
    return cells.some((name) => cellsOfPosition(name, terms.positions).some(isHere));
  }
  const isForeign = ([axis, value]: [keyof Role, string]): boolean =>
    axis !== "duty" &&
    value !== NEUTRAL[axis] &&
    KEEPER_AXES.includes(axis) !== (place.band === "GK");
  return (
    !instructionsIn(axes).some(isForeign) && !lookUp(OUT_OF_REACH, axes).includes(groupOf(place))
  );
}

/** The attributes that a role needs: those that it lists, or else those of its place and axes. */
export function needsOf(place: Place, { axes, attributes }: RoleDefinition): readonly string[] {
  const usual = POSITION_NEEDS[groupOf(place)];
  return attributes ?? (axes ? [...usual, ...lookUp(AXIS_NEEDS, axes)] : usual);
}

/** The foot that suits a role in a place: the one that it names, or else the one that its axes ask for. */
export function footFor(
  place: Place,
  { foot, axes = {} }: RoleDefinition,
): "left" | "right" | undefined {
  const wanted = foot ?? usualFoot(place, axes);
  if (wanted === "either" || place.lane === "C") return undefined;
  return place.lane.startsWith("L") === (wanted === "outside") ? "left" : "right";
}

function usualFoot(place: Place, { lateral, on_ball }: RoleAxes): RoleFoot {
  if (place.sector === "def") return lateral === "invert" ? "either" : "outside";
  if (lateral === "invert") return "inside";
  return on_ball === "cross" ? "outside" : "either";
}
