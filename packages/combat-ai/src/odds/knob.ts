import type { BattleDefinition, Member } from "../format/encounter.js";
import { refuseName, reject } from "../guards.js";
import { findTarget } from "../targeting/find.js";
import { encounterFrom } from "./fight-odds.js";

/** One number in one fighter's monster. At full health, `hp` and `hpMax` move together. */
export interface StatKnob {
  readonly target: string;
  readonly stat: string;
}

type Foes = NonNullable<BattleDefinition["enemies"]>;

/** A knob that has been checked against a battle. */
interface Dial {
  /** The value that the battle has. */
  readonly now: number;
  turn(value: number): BattleDefinition;
}

export function statDial(battle: BattleDefinition, knob: StatKnob): Dial {
  if (typeof knob !== "object" || !knob) reject(["vary"], "a stat or a function", knob);
  const { players, enemies, waves = [] } = encounterFrom(battle);
  const foes = [enemies, ...waves.map((wave) => wave.enemies)].flat();
  const ids = [...players.map(({ playerId }) => playerId), ...foes.map(({ id }) => id)];
  const { monster } = [...players, ...foes][
    findTarget(ids, knob.target, ["vary", "target"])
  ] as Member;
  const { stat } = knob;
  const numbers = new Map(Object.entries(monster).filter(([, it]) => typeof it === "number"));
  if (!numbers.has(stat)) {
    refuseName("unknown_value", ["vary", "stat"], "stat", `${stat}`, numbers.keys());
  }
  return {
    now: numbers.get(stat),
    turn(value) {
      const changed = <Fighter extends Pick<Member, "monster">>(
        fighter: Fighter,
        id: string,
      ): Fighter => {
        if (id !== knob.target) return fighter;
        const { hp, hpMax } = fighter.monster;
        const isHealth = (stat === "hp" || stat === "hpMax") && hp === hpMax;
        const changes = isHealth ? { hp: value, hpMax: value } : { [stat]: value };
        return { ...fighter, monster: { ...fighter.monster, ...changes } };
      };
      const changedFoes = (foes: Foes): Foes => foes.map((enemy) => changed(enemy, enemy.id));
      return {
        ...battle,
        players: battle.players.map((player) => changed(player, player.playerId)),
        ...(battle.enemies && { enemies: changedFoes(battle.enemies) }),
        ...(battle.waves && {
          waves: battle.waves.map((wave) => ({ ...wave, enemies: changedFoes(wave.enemies) })),
        }),
      };
    },
  };
}
