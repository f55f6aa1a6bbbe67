import type { Layout } from "@oddsmith/analysis";

/** The counters of what a move, a skill, an item or a status has done. */
export interface Tally {
  readonly uses: number;
  readonly damage: number;
  readonly healing: number;
  readonly kills: number;
}

/** Tallies by fighter and by name. Enemies of different waves may share an id, and so a tally. */
export class Tallies {
  readonly byFighter: Map<string, Map<string, Tally>> = new Map();
  private readonly layout: Layout;

  constructor(layout: Layout) {
    this.layout = layout;
  }

  of(id: string, name: string): Tally {
    const byName = this.byFighter.get(id) ?? new Map<string, Tally>();
    const tally = byName.get(name) ?? this.create();
    this.byFighter.set(id, byName.set(name, tally));
    return tally;
  }

  create(): Tally {
    const { layout } = this;
    return {
      uses: layout.counter(),
      damage: layout.counter(),
      healing: layout.counter(),
      kills: layout.counter(),
    };
  }
}
