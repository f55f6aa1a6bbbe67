import type { GameEvent, Modifier, Refusal, RollDetail, RollEvent } from "@oddsmith/gamebook-agent";
import { useText } from "../../../state/language.js";
import { eventMessages } from "./event-messages.js";

interface Test {
  readonly skill: string;
  readonly hard: boolean;
  readonly opponent: number | null;
}

/** Puts a game's data into the visitor's language. The book's own words are never translated. */
export interface Wording {
  test(test: Test): string;
  modifier(modifier: Modifier): string;
  refusal(refusal: Refusal): string;
  event(event: GameEvent): string;
}

function signed(change: number): string {
  return change > 0 ? `+${change}` : `−${-change}`;
}

export function useWording(): Wording {
  const text = useText(eventMessages);
  const test = ({ skill, hard, opponent }: Test): string => {
    const name = skill === "Luck" ? text.resources.luck : skill;
    const own = hard ? text.hard(name) : name;
    return opponent === null ? own : text.against(own, opponent);
  };
  const modifier = ({ type, skill, duration }: Modifier): string =>
    text.modifier(text.extraDice[type === "bonus_dice" ? "bonus" : "penalty"], skill, duration);
  // An unmet requirement is told in the author's words.
  const refusal = ({ code, message }: Refusal): string =>
    code === "requirement_not_met" ? message : text.refusals[code];
  const dice = ({ value, total, level }: RollDetail): string =>
    text.rolled(total, value, text.levels[level]);
  const roll = (it: RollEvent): string => {
    const own = `${test({ ...it, opponent: null })}: ${dice(it)}.`;
    if (!it.opponent) return own;
    return `${own} ${text.opponent}: ${dice(it.opponent)}. ${text.outcomes[it.outcome]}.`;
  };

  const event = (it: GameEvent): string => {
    switch (it.kind) {
      case "choice_made":
        return it.label;
      case "choice_refused":
        return `${text.refused(it.choice)} ${refusal(it.refusal)}`;
      case "roll":
        return roll(it);
      case "dice_rolled": {
        const faces = it.rolls.map((roll) => `[${roll.faces.join(" ")}]`).join(" ");
        return `${it.counter ?? it.formula}: ${faces} → ${it.total}.`;
      }
      case "result_text":
        return it.text;
      case "page_entered":
        return text.entered(it.page);
      case "occupation_set":
        return text.occupation(it.occupation, it.luck);
      case "resource_changed":
        return text.changed(text.resources[it.resource], signed(it.change), it.value);
      case "counter_changed":
        return text.changed(it.counter, signed(it.change), it.value);
      case "skill_set":
        return text.set(it.skill, it.value);
      case "characteristic_set":
        return text.set(it.characteristic, it.value);
      case "spell_learned":
        return text.learned(it.spell);
      case "modifier_added":
        return `${modifier(it)}.`;
      case "flag_set":
      case "flag_cleared":
        return text[it.kind](it.flag);
      case "item_added":
      case "item_removed":
        return text[it.kind](it.item);
    }
  };
  return { test, modifier, refusal, event };
}
