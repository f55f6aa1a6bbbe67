import {
  type Cell,
  cellOfPosition,
  compareCells,
  isWide,
  type NoFields,
  PITCH,
  type Place,
  type Player,
  type StrategyFields,
  type StrategyWith,
} from "@oddsmith/tactic";
import type { CheckedSlot, CheckedTactic } from "../tactic/load.js";
import { completeRole, ROLES, type Role } from "../tactic/roles.js";

/** Left and right are as the team attacks. */
export type Side = "left" | "right";

/** A slot as rules see it. */
export interface TeamSlot extends Place {
  /** The role that was set, or else the cell's usual one. */
  readonly role: Role;
  readonly player: Player | undefined;
  /** The cells of the player's listed positions; empty where none are known. */
  readonly positions: readonly Cell[];
}

/** A tactic as rules see it: defaults filled in, and slots sorted and grouped. */
export interface Team<Fields extends StrategyFields = NoFields> {
  readonly strategy: StrategyWith<Fields>;
  /** How many slots there should be. */
  readonly teamSize: number;
  /** Sorted by band, then lane, as is every group below. */
  readonly slots: readonly TeamSlot[];
  readonly keepers: readonly TeamSlot[];
  readonly outfield: readonly TeamSlot[];
  /** Band D and the wing-backs. */
  readonly backs: readonly TeamSlot[];
  /** The inner lanes of band D. */
  readonly centerBacks: readonly TeamSlot[];
  /** The inner lanes of band DM. */
  readonly pivots: readonly TeamSlot[];
  /** The inner lanes of bands DM and M. */
  readonly centralMidfielders: readonly TeamSlot[];
  /** The inner lanes of bands DM, M and AM. */
  readonly midfielders: readonly TeamSlot[];
  /** Band ST. */
  readonly strikers: readonly TeamSlot[];
  /** Bands AM and ST. */
  readonly front: readonly TeamSlot[];
  /** Lanes L and R. */
  readonly flanks: Readonly<Record<Side, readonly TeamSlot[]>>;
}

function toTeamSlot({ cell, role, player }: CheckedSlot): TeamSlot {
  const place = PITCH[cell];
  const { band, lane, sector, row, column } = place;
  const axes = typeof role === "string" ? ROLES[role] : role;
  const positions = (player?.positions ?? []).map(cellOfPosition).filter((at) => at !== undefined);
  return {
    cell,
    band,
    lane,
    sector,
    row,
    column,
    role: completeRole(place, axes),
    player,
    positions,
  };
}

/** Players break ties in a shared cell, so that the order of slots shows nowhere. */
function compareSlots(a: TeamSlot, b: TeamSlot): number {
  const tieBreak = ({ player, role }: TeamSlot): string => JSON.stringify([player?.id, role]);
  return compareCells(a.cell, b.cell) || (tieBreak(a) < tieBreak(b) ? -1 : 1);
}

export function buildTeam({ slots: given, strategy }: CheckedTactic, teamSize: number): Team {
  const slots = given.map(toTeamSlot).sort(compareSlots);
  const midfielders = slots.filter((slot) => slot.sector === "mid" && !isWide(slot));
  return {
    strategy,
    teamSize,
    slots,
    keepers: slots.filter(({ band }) => band === "GK"),
    outfield: slots.filter(({ band }) => band !== "GK"),
    backs: slots.filter(({ sector }) => sector === "def"),
    centerBacks: slots.filter((slot) => slot.band === "D" && !isWide(slot)),
    pivots: midfielders.filter(({ band }) => band === "DM"),
    centralMidfielders: midfielders.filter(({ band }) => band !== "AM"),
    midfielders,
    strikers: slots.filter(({ band }) => band === "ST"),
    front: slots.filter(({ band }) => band === "AM" || band === "ST"),
    flanks: {
      left: slots.filter(({ lane }) => lane === "L"),
      right: slots.filter(({ lane }) => lane === "R"),
    },
  };
}
