import type { DiceRoll } from "@oddsmith/chance";
import type { ItemCategory, Resource } from "../book/definition.js";
import type { Modifier } from "../book/sheet.js";

/** Why a choice cannot be taken now. */
export interface Refusal {
  readonly code:
    | "no_such_choice"
    | "no_path"
    | "requirement_not_met"
    | "occupation_already_set"
    | "not_enough_luck"
    | "not_enough_magic"
    | "not_enough_counter";
  /** The author's `refusal_text`, or a sentence in English. */
  readonly message: string;
}

/** 5 is a critical success, 4 a hard one, 3 a success, 2 a failure and 1 a fumble. */
export type Level = 1 | 2 | 3 | 4 | 5;

/** The faces of a percentile roll. */
export interface D100 {
  /** 0, 10 … 90. There are two with a bonus or penalty die. */
  readonly tens: readonly number[];
  readonly units: number;
  /** The total that was kept, from 1 to 100. */
  readonly total: number;
}

/** One side's roll. */
export interface RollDetail extends D100 {
  /** What was rolled against, after any halving for a hard roll. */
  readonly value: number;
  readonly level: Level;
}

/** A player's decision. Every turn's events begin with one. */
export type DecisionEvent = {
  readonly page: string;
  /** The choice's number at the time, from 1. */
  readonly choice: number;
  readonly label: string;
  /** Why the player chose it, in the player's own words. */
  readonly reason?: string;
} & (
  | {
      readonly kind: "choice_made";
      /** The id of a once-only choice. */
      readonly once?: string;
    }
  | {
      readonly kind: "choice_refused";
      readonly refusal: Refusal;
      /** The line for the history, which begins with `[ERROR]`. */
      readonly text: string;
    }
);

/** A roll, with its dice. */
export interface RollEvent extends RollDetail {
  readonly kind: "roll";
  /** The skill or characteristic, or `"Luck"`. */
  readonly skill: string;
  readonly hard: boolean;
  readonly extraDie: "bonus" | "penalty" | null;
  readonly opponent: RollDetail | null;
  readonly outcome: "success" | "failure" | "win" | "draw" | "lose";
}

/** A formula that rolled, with its dice. */
export interface DiceEvent {
  readonly kind: "dice_rolled";
  readonly formula: string;
  /** Each term, such as `2d6`, in the order that it fell. */
  readonly rolls: readonly DiceRoll[];
  /** The value of the whole formula. */
  readonly total: number;
  /** The counter that starts at this value, if it was rolled for that. */
  readonly counter?: string;
}

/** Something that happened in play. An effect that changes nothing leaves no event. */
export type GameEvent =
  | DecisionEvent
  | RollEvent
  | DiceEvent
  | { readonly kind: "result_text"; readonly text: string }
  | { readonly kind: "page_entered"; readonly page: string }
  | {
      readonly kind: "occupation_set";
      readonly occupation: string;
      readonly luck: number;
      /** The d10s that were rolled for Luck. */
      readonly luckDice: readonly number[];
    }
  | {
      readonly kind: "resource_changed";
      readonly resource: Resource;
      readonly change: number;
      readonly value: number;
    }
  | {
      readonly kind: "counter_changed";
      readonly counter: string;
      readonly change: number;
      readonly value: number;
    }
  | { readonly kind: "skill_set"; readonly skill: string; readonly value: number }
  | { readonly kind: "characteristic_set"; readonly characteristic: string; readonly value: number }
  | { readonly kind: "spell_learned"; readonly spell: string }
  | ({ readonly kind: "modifier_added" } & Modifier)
  | { readonly kind: "flag_set" | "flag_cleared"; readonly flag: string }
  | {
      readonly kind: "item_added" | "item_removed";
      readonly item: string;
      readonly category: ItemCategory;
    };
