// The tactic on the screen, and the edits that the page makes to it. None is ever refused.
import {
  type Cell,
  formationSlots,
  loadTactic,
  PITCH,
  type Player,
  type Preset,
  type RoleAxes,
  type RoleName,
  type Slot,
  type Strategy,
  type StrategyFields,
  type Tactic,
} from "@oddsmith/tactics-diagnosis";
import { fillLineUp, lineUpOf, type Squad } from "@oddsmith/tactics-diagnosis/squad";

export interface DraftSlot {
  readonly cell: Cell;
  readonly role?: RoleName | RoleAxes;
  readonly player?: Player;
}

export interface Draft {
  readonly name?: string;
  readonly formation: readonly DraftSlot[];
  readonly strategy: Partial<Strategy>;
}

/** Checks a tactic in full, and spells out its slots. */
export function toDraft(tactic: Tactic, fields?: StrategyFields): Draft {
  const { formation, strategy = {}, ...rest } = loadTactic(tactic, { fields });
  const slots = typeof formation === "string" ? formationSlots(formation) : formation;
  // Loading has spelled each cell and role as declared.
  return { ...rest, formation: slots as readonly DraftSlot[], strategy };
}

export function withSlot(draft: Draft, index: number, change: Partial<DraftSlot>): Draft {
  const formation = draft.formation.map((slot, at) =>
    at === index ? { ...slot, ...change } : slot,
  );
  return { ...draft, formation };
}

/** Puts a player in a slot. If he plays elsewhere, the two swap, and each slot keeps its role. */
export function withPlayer(draft: Draft, index: number, player: Player): Draft {
  const from = draft.formation.findIndex((slot) => slot.player?.id === player.id);
  return withSlot(withSlot(draft, from, { player: draft.formation[index]?.player }), index, {
    player,
  });
}

/** Moves a slot to a free cell. On a taken one, only the players change places. */
export function withMove(draft: Draft, index: number, cell: Cell): Draft {
  const moved = draft.formation[index];
  if (moved?.cell === cell) return draft;
  const other = draft.formation.findIndex((slot) => slot.cell === cell);
  if (other < 0) return withSlot(draft, index, { cell });
  const swapped = withSlot(draft, index, { player: draft.formation[other]?.player });
  return withSlot(swapped, other, { player: moved?.player });
}

export function withoutSlot(draft: Draft, index: number): Draft {
  return { ...draft, formation: draft.formation.filter((_, at) => at !== index) };
}

/** The free cell nearest to the middle of the pitch, unless the goal is free. */
export function freeCell({ formation }: Draft): Cell | undefined {
  const free = Object.values(PITCH).filter(
    ({ cell }) => !formation.some((slot) => slot.cell === cell),
  );
  const distance = ({ cell, row, column }: (typeof free)[number]): number =>
    cell === "GK" ? 0 : Math.hypot(row - PITCH.CM.row, column - PITCH.CM.column);
  return free.sort((a, b) => distance(a) - distance(b))[0]?.cell;
}

export function fill(slots: readonly Slot[], squad: Squad): readonly DraftSlot[] {
  return toDraft({ formation: fillLineUp(slots, squad) }).formation;
}

/** New slots, played by those who are on the pitch as far as they go, and then by the squad. */
function manned(slots: readonly Slot[], { formation }: Draft, squad: Squad): readonly DraftSlot[] {
  const players = formation.flatMap(({ player }) =>
    player
      ? { ...player, positions: player.positions ?? [], attributes: player.attributes ?? {} }
      : [],
  );
  return fill(fill(slots, { players }), squad);
}

function keepingRoles(slots: readonly Slot[], { formation }: Draft): Slot[] {
  return slots.map((slot) => ({
    ...slot,
    role: formation.find(({ cell }) => cell === slot.cell)?.role,
  }));
}

/** A preset replaces the shape, every role and every setting. The players stay. */
export function withPreset(draft: Draft, preset: Preset, squad: Squad): Draft {
  return { formation: manned(preset.formation, draft, squad), strategy: preset.strategy };
}

export function withFormation(draft: Draft, digits: string, squad: Squad): Draft {
  return { ...draft, formation: manned(keepingRoles(formationSlots(digits), draft), draft, squad) };
}

/** The same slots and roles, with players picked afresh. */
export function refilled(draft: Draft, squad: Squad): Draft {
  return {
    ...draft,
    formation: fill(
      draft.formation.map(({ cell, role }) => ({ cell, role })),
      squad,
    ),
  };
}

/** A squad's own line-up, if it has one. */
export function withLineUpOf(draft: Draft, squad: Squad): Draft {
  const lineUp = lineUpOf(squad);
  if (lineUp.length === 0) return refilled(draft, squad);
  return { ...draft, formation: toDraft({ formation: keepingRoles(lineUp, draft) }).formation };
}
