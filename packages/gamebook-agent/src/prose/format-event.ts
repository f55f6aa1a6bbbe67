import { failWrongType, printable } from "@oddsmith/validation";
import { DAMAGE_LEVELS } from "../book/default-rules.js";
import type { Modifier } from "../book/sheet.js";
import type { DiceEvent, GameEvent, RollDetail, RollEvent } from "../engine/events.js";

const LEVEL_NAMES = ["fumble", "failure", "success", "hard success", "critical success"];
const CONTEST_RESULTS = { win: "You win", draw: "A draw", lose: "You lose" };

/** One event in English, safe for a terminal. The wording may improve between releases. */
export function formatEvent(event: GameEvent): string {
  return printable(wordsFor(event));
}

function wordsFor(event: GameEvent): string {
  switch (event?.kind) {
    case "choice_made":
      return `Chose ${event.choice}: ${event.label}`;
    case "choice_refused":
    case "result_text":
      return event.text;
    case "roll":
      return formatRoll(event);
    case "dice_rolled":
      return formatFormula(event);
    case "page_entered":
      return `Turned to page ${event.page}.`;
    case "occupation_set": {
      const dice = event.luckDice.length > 0 ? ` (rolled ${event.luckDice.join(" and ")})` : "";
      return `Occupation: ${event.occupation}, with Luck ${event.luck}${dice}.`;
    }
    case "resource_changed":
      if (event.resource === "damage") {
        return `Damage ${signed(event.change)}, now ${DAMAGE_LEVELS[event.value]}.`;
      }
      return formatChange(event.resource === "luck" ? "Luck" : "Magic points", event);
    case "counter_changed":
      return formatChange(event.counter, event);
    case "skill_set":
      return `${event.skill} is now ${event.value}.`;
    case "characteristic_set":
      return `${event.characteristic} is now ${event.value}.`;
    case "spell_learned":
      return `Learned the spell ${event.spell}.`;
    case "modifier_added":
      return `Gained a ${formatModifier(event)}.`;
    case "flag_set":
      return `Noted: ${event.flag}.`;
    case "flag_cleared":
      return `No longer so: ${event.flag}.`;
    case "item_added":
      return `Gained: ${event.item}.`;
    case "item_removed":
      return `Parted with: ${event.item}.`;
    default:
      return failWrongType(["event"], "an event", event satisfies never);
  }
}

export function formatModifier({ type, skill, duration }: Modifier): string {
  const die = type === "bonus_dice" ? "bonus" : "penalty";
  return `${die} die on ${skill} for ${duration} ${duration === 1 ? "roll" : "rolls"}`;
}

function signed(change: number): string {
  return change > 0 ? `+${change}` : String(change);
}

function formatChange(name: string, { change, value }: { change: number; value: number }): string {
  return `${name} ${signed(change)}, now ${value}.`;
}

function formatFormula({ formula, rolls, total, counter }: DiceEvent): string {
  const faces = rolls.map((roll) => `[${roll.faces.join(" ")}]`).join(" ");
  const value = Math.round(total * 100) / 100;
  const rolled = faces ? `${formula}: rolled ${faces}` : formula;
  return counter === undefined
    ? `${rolled}, which makes ${value}.`
    : `${counter} starts at ${value} (${rolled}).`;
}

function formatRoll(roll: RollEvent): string {
  const totals = roll.tens.map((tens) => tens + roll.units || 100).join(" or ");
  const extra = roll.extraDie ? ` (${roll.extraDie} die: ${totals})` : "";
  const own = `${roll.hard ? "Hard " : ""}${roll.skill} ${formatDice(roll, extra)}.`;
  if (!roll.opponent || roll.outcome === "success" || roll.outcome === "failure") return own;
  return `${own} Opponent ${formatDice(roll.opponent)}. ${CONTEST_RESULTS[roll.outcome]}.`;
}

function formatDice({ value, total, level }: RollDetail, extra = ""): string {
  return `${value}: rolled ${total}${extra}, ${LEVEL_NAMES[level - 1]}`;
}
