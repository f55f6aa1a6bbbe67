// States merge where they differ only in what nothing can read. Formulas say what they read. A
// game's code does not, so it is watched, and the work starts over once it reads something new.
import type { Battle } from "../battle/battle.js";
import { profileOf } from "../battle/targeting.js";
import type { Encounter } from "../battle/types.js";
import { writingsOf } from "../battle/written-formulas.js";
import type { Memory } from "./key.js";
import { roundClasses } from "./round-classes.js";

/** What must be kept whole. */
export interface Needs {
  round: boolean;
  focus: boolean;
}

/** Gives a copy of a battle that notes in `needs` when its round or its focus is read. */
export function watched(encounter: Encounter, needs: Needs): Encounter {
  return {
    ...encounter,
    get round() {
      needs.round = true;
      return encounter.round;
    },
    get recentTargets() {
      needs.focus = true;
      return encounter.recentTargets;
    },
  };
}

function readsFocus({ setup, roster }: Battle): boolean {
  return roster.enemies
    .map((enemy) => profileOf(setup.base, enemy))
    .some(({ profile, formulas }) => formulas.weight === undefined && profile.focusPenalty !== 0);
}

/** `horizon` is the last round that is looked at, where the round matters. */
export function memoryOf(
  start: Battle,
  needs: Needs,
  horizon: number,
): Memory & { isFolded: boolean } {
  const formulas = writingsOf(start).formulas.map(({ formula }) => formula);
  const readsRound = formulas.filter(({ reads }) => reads.includes("round"));
  const classes = needs.round ? undefined : roundClasses(readsRound, horizon);
  const gaps = readsFocus(start) ? "gaps" : "none";
  return {
    round: classes ?? ((round) => round),
    lastRound: classes ? Infinity : horizon,
    focus: needs.focus ? "all" : gaps,
    isFolded: classes !== undefined && readsRound.length > 0,
  };
}
