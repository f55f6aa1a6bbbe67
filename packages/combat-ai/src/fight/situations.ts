import type { Battle } from "../battle/battle.js";
import type { Combatant, Roster } from "../battle/combatant.js";
import { hasInitiative } from "../battle/snapshot.js";
import type { Player } from "../battle/types.js";
import type { Memory } from "./memory.js";

/** A path through a tree of values. Equal lists of values lead to the same one. */
class Trail {
  /** The number of the situation that it stands for, once it has one. */
  number: number | undefined;
  private branches: Map<unknown, Trail> | undefined;

  to(value: unknown): Trail {
    this.branches ??= new Map();
    const known = this.branches.get(value);
    if (known) return known;
    const trail = new Trail();
    this.branches.set(value, trail);
    return trail;
  }
}

/** All that can change in a combatant, but for its HP. */
function conditionOf({ member, hasFled }: Combatant): unknown {
  const { monster, moveState, skills, items } = member as Player;
  const moves = Object.entries(moveState ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  return [hasFled, monster.buffs ?? [], moves, skills, items];
}

/** Numbers the situations of a fight: all that can still matter in a state, but for HP. */
export class Situations {
  /** By number, the first battle that was found in each. */
  readonly examples: Battle[] = [];
  private readonly memory: Memory;
  private readonly root = new Trail();
  /** Most steps leave the roster as it is, and it is long to spell out. */
  private readonly byRoster = new WeakMap<Roster, Trail>();

  constructor(memory: Memory) {
    this.memory = memory;
  }

  numberOf(battle: Battle): number {
    const trail = battle.outcome ? this.root.to(battle.outcome) : this.trailOf(battle);
    trail.number ??= this.examples.push(battle) - 1;
    return trail.number;
  }

  private trailOf(battle: Battle): Trail {
    const { roster, strikes, phase, round } = battle;
    let trail = this.byRoster.get(roster);
    if (!trail) {
      trail = this.root.to(JSON.stringify(roster.all.map(conditionOf)));
      this.byRoster.set(roster, trail);
    }
    if (hasInitiative(battle)) {
      trail = trail.to(battle.order.filter((index) => battle.isStanding(battle.at(index))).join());
    }
    for (const each of roster.all) if (!battle.isStanding(each)) trail = trail.to(-1 - each.index);
    trail = trail.to(battle.next()?.index).to(strikes).to(phase).to(this.memory.round(round));
    return this.withFocus(trail, battle);
  }

  private withFocus(start: Trail, battle: Battle): Trail {
    const { focus } = this.memory;
    if (focus === "none") return start;
    if (focus === "all") return start.to(battle.hits.join());
    let trail = start;
    let first: number | undefined;
    for (const player of battle.roster.players) {
      if (!battle.isStanding(player)) continue;
      const hits = battle.hits[player.index] as number;
      if (first === undefined) first = hits;
      else trail = trail.to(hits - first);
    }
    return trail;
  }
}
