// The tactic on the screen, and the edits that the page makes to it. None is ever refused.
import {
  type Cell,
  formationSlots,
  loadTactic,
  PITCH,
  type Player,
  type Preset,
  type RoleAxes,
  type Slot,
  STRATEGY_FIELDS,
  type Strategy,
  type StrategyField,
  type StrategyFields,
  type Tactic,
  type Vocabulary,
} from "@oddsmith/tactics-diagnosis";
import { fillLineUp, lineUpOf, type Roster } from "@oddsmith/tactics-diagnosis/squad";
import { own } from "@oddsmith/validation";
import { keepingRoles } from "./roles.js";

export interface DraftSlot {
  readonly cell: Cell;
  readonly role?: string | RoleAxes;
  readonly player?: Player;
}

export interface Draft {
  readonly name?: string;
  readonly formation: readonly DraftSlot[];
  readonly strategy: Partial<Strategy>;
}

/** The players to pick from, and the club's own words for what they do. */
export interface Pool {
  readonly squad: Roster;
  readonly vocabulary: Vocabulary<StrategyFields>;
}

/** The most positions that the packages take in a formation. */
const POSITION_LIMIT = 99;

const FIRST_FORMATION = "4-4-2";

/** Checks a tactic in full, and spells out its slots. */
export function toDraft(tactic: Tactic, vocabulary: Pool["vocabulary"]): Draft {
  const { formation, strategy = {}, ...rest } = loadTactic(tactic, vocabulary);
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
export function withPlayer(draft: Draft, index: number, picked: Player): Draft {
  const { id, name, positions, attributes, overall, foot, fitness, unavailable } = picked;
  const from = draft.formation.findIndex(({ player }) => player?.id === id);
  const vacated = withSlot(draft, from, { player: draft.formation[index]?.player });
  return withSlot(vacated, index, {
    player: { id, name, positions, attributes, overall, foot, fitness, unavailable },
  });
}

/**
 * Takes a player and his role to a free cell. On a taken one the two players swap, and each cell
 * keeps its role. Either way he keeps his index, so the selection and the focus follow him.
 */
export function withMove(draft: Draft, index: number, cell: Cell): Draft {
  const moved = draft.formation[index];
  if (!moved || moved.cell === cell) return draft;
  const other = draft.formation.findIndex((slot) => slot.cell === cell);
  if (other < 0) return withSlot(draft, index, { cell });
  const arrived = withSlot(draft, index, { cell, role: draft.formation[other]?.role });
  return withSlot(arrived, other, { cell: moved.cell, role: moved.role });
}

export function withoutSlot(draft: Draft, index: number): Draft {
  return { ...draft, formation: draft.formation.filter((_, at) => at !== index) };
}

/** The free cell nearest to the middle of the pitch, unless the goal is free. */
export function freeCell({ formation }: Draft): Cell | undefined {
  if (formation.length >= POSITION_LIMIT) return undefined;
  const free = Object.values(PITCH).filter(
    ({ cell }) => !formation.some((slot) => slot.cell === cell),
  );
  const distance = ({ cell, row, column }: (typeof free)[number]): number =>
    cell === "GK" ? 0 : Math.hypot(row - PITCH.CM.row, column - PITCH.CM.column);
  return free.sort((a, b) => distance(a) - distance(b))[0]?.cell;
}

export function fill(slots: readonly Slot[], pool: Pool): readonly DraftSlot[] {
  const { squad, vocabulary } = pool;
  return toDraft({ formation: fillLineUp(slots, squad, vocabulary) }, vocabulary).formation;
}

/** New slots, played by those who are on the pitch as far as they go, and then by the squad. */
function manned(slots: readonly Slot[], { formation }: Draft, pool: Pool): readonly DraftSlot[] {
  const byId = new Map(formation.map(({ player }) => [String(player?.id), player]));
  const players = [...byId.values()].flatMap((player) => player ?? []);
  return fill(fill(slots, { ...pool, squad: { players } }), pool);
}

/** A preset replaces the shape, every role and every setting. The players stay. */
export function withPreset(draft: Draft, preset: Preset, pool: Pool): Draft {
  return { formation: manned(preset.formation, draft, pool), strategy: preset.strategy };
}

/** Whether every role and setting is the preset's. */
export function isPreset({ formation, strategy }: Draft, preset: Preset): boolean {
  const hasSlot = ({ cell, role }: Slot): boolean =>
    formation.some((slot) => slot.cell === cell && slot.role === role);
  const hasSetting = ([name, field]: [string, StrategyField]): boolean =>
    (own<unknown>(strategy, name) ?? field.default) ===
    (own<unknown>(preset.strategy, name) ?? field.default);
  return (
    formation.length === preset.formation.length &&
    preset.formation.every(hasSlot) &&
    Object.entries<StrategyField>(STRATEGY_FIELDS).every(hasSetting)
  );
}

export function withFormation(draft: Draft, digits: string, pool: Pool): Draft {
  return {
    ...draft,
    formation: manned(keepingRoles(formationSlots(digits), draft, pool), draft, pool),
  };
}

/** The same slots and roles, with players picked afresh. */
function refilled(draft: Draft, pool: Pool): Draft {
  return {
    ...draft,
    formation: fill(
      draft.formation.map(({ cell, role }) => ({ cell, role })),
      pool,
    ),
  };
}

/** A squad's own line-up, if it has one. */
export function withLineUpOf(draft: Draft, pool: Pool): Draft | undefined {
  const lineUp = lineUpOf(pool.squad);
  if (lineUp.length === 0) return undefined;
  return {
    ...draft,
    formation: toDraft({ formation: keepingRoles(lineUp, draft, pool) }, pool.vocabulary).formation,
  };
}

/** What a slot shows before any edit. The squad steps in where the slot names no player at all. */
export function openingDraft(saved: Draft | undefined, pool: Pool): Draft {
  if (!saved) return withFormation({ formation: [], strategy: {} }, FIRST_FORMATION, pool);
  const hasPlayers = ({ formation }: Draft): boolean => formation.some(({ player }) => player);
  if (hasPlayers(saved)) return saved;
  const filled = refilled(saved, pool);
  return hasPlayers(filled) ? filled : saved;
}
