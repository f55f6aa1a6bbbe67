// The effects of the built-in sheet, written in the same changes as those of counters.
import { DEFEAT_DAMAGE, GAINED_SKILL_VALUE, SPELL_SKILLS } from "../book/default-rules.js";
import type { Effect, OccupationDefinition } from "../book/definition.js";
import type { Refusal } from "../engine/events.js";
import { assign, give, take, update } from "./changes.js";
import type { Action, Change } from "./rules.js";
import type { SymbolTable } from "./symbols.js";
import { any, constant, not, type Value, within } from "./values.js";
import { ABSENT } from "./variables.js";

type SheetEffect = Exclude<Effect, { flag: string } | { item: string } | { counter: string }>;

const SHORT: Readonly<Record<"luck" | "magic_points", Refusal>> = {
  luck: { code: "not_enough_luck", message: "It costs more Luck than you have." },
  magic_points: { code: "not_enough_magic", message: "It costs more magic points than you have." },
};

/** Whether the skill that a `gain_skill` gives is a spell as well. */
export function teachesSpell(effect: {
  readonly skill: string;
  readonly spell?: boolean;
}): boolean {
  return effect.spell ?? SPELL_SKILLS.includes(effect.skill);
}

export function sheetAction(effect: SheetEffect, amount: Value, symbols: SymbolTable): Action {
  const damage = symbols.resource("damage");
  const pool = effect.action.endsWith("luck") ? "luck" : "magic_points";
  const points = symbols.resource(pool);
  switch (effect.action) {
    case "take_damage": {
      const isFatal = within(damage, DEFEAT_DAMAGE);
      return { changes: [give(damage, amount, constant(DEFEAT_DAMAGE))], isFatal };
    }
    case "heal_damage":
      return { changes: [take(damage, amount)] };
    case "spend_luck":
    case "spend_magic": {
      const cost = { refusal: SHORT[pool], funds: points, price: amount, isUpFront: true };
      return { changes: [take(points, amount)], cost };
    }
    case "restore_luck":
    case "restore_magic":
      return { changes: [give(points, amount, symbols.ceiling(pool))] };
    case "set-occupation":
      return occupationAction(effect.value, symbols);
    case "gain_skill": {
      const skill = update(symbols.skill(effect.skill), GAINED_SKILL_VALUE, (gained, before) =>
        before === ABSENT ? gained : before,
      );
      return {
        changes: teachesSpell(effect) ? [skill, assign(symbols.spell(effect.skill), 1)] : [skill],
      };
    }
    case "set_skill":
      return { changes: [assign(symbols.skill(effect.skill), amount)] };
    case "set_characteristic":
      return { changes: [assign(symbols.characteristic(effect.characteristic), amount)] };
    case "apply_bonus":
    case "apply_penalty": {
      const type = effect.action === "apply_bonus" ? "bonus_dice" : "penalty_dice";
      const rolls = symbols.modifier(type, effect.skill);
      return {
        changes: [update(rolls, effect.duration ?? 1, (given, left) => Math.max(given, left))],
      };
    }
  }
}

/** Holds while the character has none of the book's occupations. */
export function isUnoccupied(symbols: SymbolTable): Value {
  return not(any([...symbols.occupations.keys()].map((name) => symbols.occupation(name))));
}

/** Lays an occupation over the sheet. A character who has one keeps it. */
export function occupationAction(occupation: string, symbols: SymbolTable): Action {
  const gifts = symbols.occupations.get(occupation) ?? {};
  return {
    when: isUnoccupied(symbols),
    changes: [assign(symbols.occupation(occupation), 1), ...giftsOf(gifts, symbols)],
    tell({ sheet }, [rolled]) {
      const luckDice =
        rolled?.kind === "dice_rolled" ? rolled.rolls.flatMap(({ faces }) => faces) : [];
      return [{ kind: "occupation_set", occupation, luck: sheet.luck, luckDice }];
    },
  };
}

function giftsOf(gifts: OccupationDefinition, symbols: SymbolTable): Change[] {
  const { characteristics = {}, skills = {}, spells = [], equipment = [], weapons = [] } = gifts;
  const filled = (pool: "luck" | "magic_points", amount: number | string | undefined): Change[] => {
    if (amount === undefined) return [];
    const points = symbols.resource(pool);
    return [assign(points, symbols.formula(amount, [])), assign(symbols.ceiling(pool), points)];
  };
  const { luck } = gifts;
  const isRolled = typeof luck === "object";
  return [
    ...Object.entries(characteristics).map(([name, to]) =>
      assign(symbols.characteristic(name), to),
    ),
    ...Object.entries(skills).map(([name, to]) => assign(symbols.skill(name), to)),
    ...spells.map((name) => assign(symbols.spell(name), 1)),
    ...equipment.map((name) => assign(symbols.item(name, "equipment"), 1)),
    ...weapons.map((name) => assign(symbols.item(name, "weapons"), 1)),
    ...filled("luck", isRolled ? luck.base + (luck.d10 > 0 ? ` + ${luck.d10}d10` : "") : luck),
    ...filled("magic_points", gifts.magic_points),
  ];
}
