import { describeValue, own, setOwn } from "@oddsmith/validation";
import { type Check, checked } from "./check.js";
import { checkPlayer } from "./check-player.js";
import { checkRole } from "./check-role.js";
import { type Cell, compareCells } from "./pitch.js";
import { resolveFormation } from "./resolve-formation.js";
import type { Strategy } from "./strategy.js";
import type { Slot } from "./types.js";
import { type Terms, termsOf } from "./vocabulary.js";

const TACTIC_KEYS = ["name", "formation", "strategy", "$schema"];
const EMPTY_TACTIC: Record<string, unknown> = { formation: [] };

/** Every field with its value: the built-in ones by name, and a team's own by index. */
export type FullStrategy = Strategy & Readonly<Record<string, string | number>>;

/** A slot that is checked, with its cell and role spelled as declared. */
export interface ResolvedSlot extends Slot {
  readonly cell: Cell;
}

/** A tactic that is checked, spelled as declared, and defaults filled in. */
export interface ResolvedTactic {
  /** In the order given. */
  readonly slots: readonly ResolvedSlot[];
  /** Sorted by band, then lane. A shared cell appears twice. */
  readonly cells: readonly Cell[];
  readonly strategy: FullStrategy;
}

/**
 * Checks a tactic for both packages, and throws all its problems at once. Any number of slots in
 * any cells is a tactic.
 */
export function resolveTactic(tactic: unknown, terms: Terms = termsOf({})): ResolvedTactic {
  return checked([], (check) => inspectTactic(tactic, terms, check));
}

/** As `resolveTactic`, for a tactic inside a larger input. Bad parts get placeholders. */
export function inspectTactic(tactic: unknown, terms: Terms, check: Check): ResolvedTactic {
  const isObject = check.hasKeys(tactic, TACTIC_KEYS, "a tactic: an object with a formation");
  const { name, formation, strategy } = isObject ? tactic : EMPTY_TACTIC;
  if (name != null) check.at("name").isText(name);
  const slots = resolveSlots(formation, terms, check.at("formation"));
  const cells = slots.map(({ cell }) => cell).sort(compareCells);
  return { slots, cells, strategy: resolveStrategy(strategy ?? {}, terms, check.at("strategy")) };
}

function resolveSlots(formation: unknown, terms: Terms, check: Check): ResolvedSlot[] {
  return resolveFormation(formation, terms.positions, check).map((given, index) => {
    const { cell, player } = given;
    const role = checkRole(given.role, terms.roles, check.at(index).at("role"));
    const slot: { cell: Cell; role?: Slot["role"]; player?: Slot["player"] } = { cell };
    if (role !== undefined) slot.role = role;
    if (player != null && checkPlayer(player, terms, check.at(index).at("player"))) {
      slot.player = player;
    }
    return slot;
  });
}

/** Fills in the defaults and spells each value as declared. */
function resolveStrategy(given: unknown, { fields, defaults }: Terms, check: Check): FullStrategy {
  const strategy = { ...defaults };
  for (const [key, found] of check.entriesOf(given)) {
    const setting = check.at(key);
    const name = own(fields, key) ? key : respell(key, given as object, fields, setting);
    const field = own(fields, name);
    if (!field || found == null) continue;
    if (field.kind === "choice") {
      setOwn(strategy, name, setting.oneOf(found, field.values) ?? field.default);
    } else if (setting.isOnScale(found, 100)) setOwn(strategy, name, found);
  }
  return strategy as FullStrategy;
}

/** The field that a key names in another letter case, or else the key, which is reported. */
function respell(key: string, strategy: object, fields: object, check: Check): string {
  const isSame = (other: string): boolean => other.toLowerCase() === key.toLowerCase();
  const name = Object.keys(fields).find(isSame);
  if (name === undefined) {
    check.unknownName("unknown_field", "strategy field", key, Object.keys(fields));
  } else if (Object.keys(strategy).filter(isSame).length > 1) {
    check.report(
      "duplicate_key",
      `${describeValue(name)} appears twice, in different letter case.`,
    );
  }
  return name ?? key;
}
