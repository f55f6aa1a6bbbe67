import { own } from "@oddsmith/validation";
import { DEFEAT_DAMAGE, GAINED_SKILL_VALUE, SPELL_SKILLS } from "../book/default-rules.js";
import type { Effect, ItemCategory, Resource } from "../book/definition.js";
import { holds, RESOURCE_FIELDS } from "./conditions.js";
import { setOccupation } from "./occupation.js";
import { clamp, type Modifier } from "./sheet.js";
import type { Turn } from "./turn.js";

/** Applies effects in order. It returns false if defeat has stopped the turn. */
export function applyEffects(turn: Turn, effects: readonly Effect[]): boolean {
  for (const effect of effects) {
    if (holds(effect.condition, turn.sheet)) applyEffect(turn, effect);
    if (turn.sheet.damage >= DEFEAT_DAMAGE) {
      turn.page = turn.book.defeat;
      turn.events?.push({ kind: "page_entered", page: turn.page });
      return false;
    }
  }
  return true;
}

function applyEffect(turn: Turn, effect: Effect): void {
  const { sheet } = turn;
  switch (effect.action) {
    case "take_damage":
      changeResource(turn, "damage", effect.amount, DEFEAT_DAMAGE);
      break;
    case "heal_damage":
      changeResource(turn, "damage", -effect.amount);
      break;
    case "spend_luck":
      changeResource(turn, "luck", -effect.amount);
      break;
    case "restore_luck":
      changeResource(turn, "luck", effect.amount, sheet.startingLuck);
      break;
    case "spend_magic":
      changeResource(turn, "magic_points", -effect.amount);
      break;
    case "restore_magic":
      changeResource(turn, "magic_points", effect.amount, sheet.startingMagicPoints);
      break;
    case "set-occupation":
      setOccupation(turn, effect.value);
      break;
    case "gain_skill":
      gainSkill(turn, effect.skill, teachesSpell(effect));
      break;
    case "set_skill":
      setSkill(turn, effect.skill, effect.value);
      break;
    case "set_characteristic":
      setCharacteristic(turn, effect.characteristic, effect.value);
      break;
    case "apply_bonus":
      addModifier(turn, "bonus_dice", effect.skill, effect.duration);
      break;
    case "apply_penalty":
      addModifier(turn, "penalty_dice", effect.skill, effect.duration);
      break;
    case "add_inventory":
    case "remove_inventory":
      setItem(turn, effect.item, effect.action === "add_inventory", effect.category);
      break;
    case "set_flag":
    case "clear_flag":
      setFlag(turn, effect.flag, effect.action === "set_flag");
      break;
    case "add_counter":
      setCounter(turn, effect.counter, (own(sheet.counters, effect.counter) ?? 0) + effect.amount);
      break;
    case "set_counter":
      setCounter(turn, effect.counter, effect.value);
      break;
    default:
      effect satisfies never;
  }
}

/** Whether the skill that a `gain_skill` gives is a spell as well. */
export function teachesSpell(effect: {
  readonly skill: string;
  readonly spell?: boolean;
}): boolean {
  return effect.spell ?? SPELL_SKILLS.includes(effect.skill);
}

function changeResource(turn: Turn, resource: Resource, amount: number, most = Infinity): void {
  const field = RESOURCE_FIELDS[resource];
  const before = turn.sheet[field];
  const value = clamp(before + amount, 0, most);
  if (value === before) return;
  const sheet = { ...turn.sheet };
  sheet[field] = value;
  turn.sheet = sheet;
  turn.events?.push({ kind: "resource_changed", resource, change: value - before, value });
}

function gainSkill(turn: Turn, skill: string, isSpell: boolean): void {
  if (!Object.hasOwn(turn.sheet.skills, skill)) setSkill(turn, skill, GAINED_SKILL_VALUE);
  if (!isSpell || turn.sheet.spells.includes(skill)) return;
  turn.sheet = { ...turn.sheet, spells: [...turn.sheet.spells, skill] };
  turn.events?.push({ kind: "spell_learned", spell: skill });
}

function setSkill(turn: Turn, skill: string, value: number): void {
  const { sheet } = turn;
  if (own(sheet.skills, skill) === value) return;
  turn.sheet = { ...sheet, skills: { ...sheet.skills, [skill]: value } };
  turn.events?.push({ kind: "skill_set", skill, value });
}

function setCharacteristic(turn: Turn, characteristic: string, value: number): void {
  const { sheet } = turn;
  if (own(sheet.characteristics, characteristic) === value) return;
  turn.sheet = { ...sheet, characteristics: { ...sheet.characteristics, [characteristic]: value } };
  turn.events?.push({ kind: "characteristic_set", characteristic, value });
}

function addModifier(turn: Turn, type: Modifier["type"], skill: string, duration = 1): void {
  const { sheet } = turn;
  const held = sheet.modifiers.find((other) => other.type === type && other.skill === skill);
  if (held && held.duration >= duration) return;
  const others = sheet.modifiers.filter((other) => other !== held);
  turn.sheet = { ...sheet, modifiers: [...others, { type, skill, duration }] };
  turn.events?.push({ kind: "modifier_added", type, skill, duration });
}

function toggled(names: readonly string[], name: string, isIn: boolean): readonly string[] {
  return isIn ? [...names, name] : names.filter((other) => other !== name);
}

function setItem(turn: Turn, item: string, isHeld: boolean, category: ItemCategory = "equipment") {
  const items = turn.sheet[category];
  if (items.includes(item) === isHeld) return;
  turn.sheet = { ...turn.sheet, [category]: toggled(items, item, isHeld) };
  turn.events?.push({ kind: isHeld ? "item_added" : "item_removed", item, category });
}

function setFlag(turn: Turn, flag: string, isSet: boolean): void {
  const { sheet } = turn;
  if (sheet.flags.includes(flag) === isSet) return;
  turn.sheet = { ...sheet, flags: toggled(sheet.flags, flag, isSet) };
  turn.events?.push({ kind: isSet ? "flag_set" : "flag_cleared", flag });
}

function setCounter(turn: Turn, counter: string, wanted: number): void {
  const { sheet } = turn;
  const bounds = turn.book.rules.counters.get(counter);
  const before = own(sheet.counters, counter) ?? 0;
  const value = bounds ? clamp(wanted, bounds.min, bounds.max) : before;
  if (value === before) return;
  turn.sheet = { ...sheet, counters: { ...sheet.counters, [counter]: value } };
  turn.events?.push({ kind: "counter_changed", counter, change: value - before, value });
}
