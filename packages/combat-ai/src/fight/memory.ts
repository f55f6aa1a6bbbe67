import type { Battle } from "../battle/battle.js";
import { profileOf } from "../battle/targeting.js";
import type { Encounter } from "../battle/types.js";
import { writingsOf } from "../battle/written-formulas.js";
import { type RoundClass, roundClasses } from "./round-classes.js";

/** How much of the round and of the focus can still be read. A key holds no more. */
export interface Memory {
  readonly round: RoundClass;
  /** Whether `round` rests on a pattern, which is known to hold only up to the horizon. */
  readonly isFolded: boolean;
  /** The fight is given up after this round. */
  readonly lastRound: number;
  /** A pick by rank compares scores, so only the `gaps` between standing players count. */
  readonly focus: "none" | "gaps" | "all";
}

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

/** `horizon` is the last round that matters, and `reach` the last to follow if each one counts. */
export function memoryOf(start: Battle, needs: Needs, horizon: number, reach: number): Memory {
  const formulas = writingsOf(start).formulas.map(({ formula }) => formula);
  const readsRound = formulas.filter(({ reads }) => reads.includes("round"));
  const classes = needs.round ? undefined : roundClasses(readsRound, horizon);
  const gaps = readsFocus(start) ? "gaps" : "none";
  return {
    round: classes ?? ((round) => round),
    lastRound: classes ? Infinity : reach,
    focus: needs.focus ? "all" : gaps,
    isFolded: classes !== undefined && readsRound.length > 0,
  };
}
