import type { Placer } from "../placement/placer.js";
import type { Point } from "../placement/types.js";
import type { Tally } from "../rule/caps.js";
import type { Turn } from "../rule/fill.js";
import type { RoomEvent } from "./events.js";
import type { Enemy } from "./types.js";

/** Turns the rule's decisions into enemies and events. */
export class Arrivals {
  readonly enemies: Enemy[] = [];
  readonly events: RoomEvent[] = [];
  readonly #placer: Placer | undefined;
  readonly #firstIndex: number;
  #requests = 0;

  constructor(placer: Placer | undefined, firstIndex: number) {
    this.#placer = placer;
    this.#firstIndex = firstIndex;
  }

  /** Records a turn that `tally` does not count yet. Returns whether an enemy entered the room. */
  record({ wanted, reason, blockedBy, type }: Turn, tally: Tally, point?: Point): boolean {
    this.#requests += 1;
    if (blockedBy) {
      this.events.push({
        kind: "blocked",
        type: wanted.name,
        reason,
        request: this.#requests,
        cap: tally.status(blockedBy),
        replacement: type?.name ?? null,
      });
    }
    if (!type) return false;

    const placer = this.#placer;
    const spot = placer && point ? placer.place(type.name, point) : point;
    if (placer && !spot) {
      this.events.push({ kind: "unplaced", type: type.name, reason: placer.failure });
      return false;
    }
    const enemy = type.create();
    if (spot) {
      enemy.x = spot.x;
      enemy.y = spot.y;
    }
    this.events.push({
      kind: "spawned",
      index: this.#firstIndex + this.enemies.length,
      type: type.name,
      reason: blockedBy ? "replacement" : reason,
    });
    this.enemies.push(enemy);
    return true;
  }
}
