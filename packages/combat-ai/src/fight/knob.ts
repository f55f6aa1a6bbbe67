import type { EncounterDefinition, Member } from "../battle/types.js";
import { refuseName, reject } from "../guards.js";
import { findTarget } from "../targeting/find.js";
import { encounterFrom } from "./fight-odds.js";

/** One number in one fighter's monster. At full health, `hp` and `hpMax` move together. */
export interface StatKnob {
  readonly target: string;
  readonly stat: string;
}

/** A knob that has been checked against a battle. */
interface Dial {
  /** The value that the battle has. */
  readonly now: number;
  turn(value: number): EncounterDefinition;
}

export function statDial(battle: EncounterDefinition, knob: StatKnob): Dial {
  if (typeof knob !== "object" || !knob) reject(["vary"], "a stat or a function", knob);
  const { players, enemies } = encounterFrom(battle);
  const ids = [...players.map(({ playerId }) => playerId), ...enemies.map(({ id }) => id)];
  const chosen = [...players, ...enemies][
    findTarget(ids, knob.target, ["vary", "target"])
  ] as Member;
  const { monster } = chosen;
  const { stat } = knob;
  const numbers = new Map(Object.entries(monster).filter(([, it]) => typeof it === "number"));
  if (!numbers.has(stat)) {
    refuseName("unknown_value", ["vary", "stat"], "stat", `${stat}`, numbers.keys());
  }
  const isHealth = (stat === "hp" || stat === "hpMax") && monster.hp === monster.hpMax;
  return {
    now: numbers.get(stat),
    turn(value) {
      const changes = isHealth ? { hp: value, hpMax: value } : { [stat]: value };
      const change = <M extends Member>(member: M): M =>
        member === chosen ? { ...member, monster: { ...monster, ...changes } } : member;
      return { ...battle, players: players.map(change), enemies: enemies.map(change) };
    },
  };
}
