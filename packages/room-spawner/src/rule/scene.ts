import { fail, type Path } from "@oddsmith/validation";
import { AMOUNT_LIMIT, VALUE_LIMIT } from "../limits.js";
import { Menu } from "./menu.js";
import type { Counts, Offer, Part, PoolRule, Rules, Scope, TypeRule } from "./rules.js";

/** The most that something can come to. A draw that gives nothing counts as an enemy. */
export interface Bounds {
  readonly enemies: number;
  readonly cost: number;
}

/** A table in one room: all that its formulas decide there, each worked out once. */
export class Scene {
  readonly rules: Rules;
  readonly scope: Scope;
  /** The room's counts or budgets. */
  readonly sizes: Counts | undefined;
  readonly draws: readonly Part<PoolRule>[];
  readonly guaranteed: readonly TypeRule[];
  /** Both by the index of a pool. */
  private readonly menus: Menu[] = [];
  private readonly poolBounds: Bounds[] = [];

  /** It throws if the room could pass the limit on enemies and draws. */
  constructor(rules: Rules, scope: Scope) {
    this.rules = rules;
    this.scope = scope;
    this.sizes = rules.size?.counts.evaluate(scope);
    this.draws = rules.draws.map(({ subject, counts }) => ({
      subject,
      counts: counts.evaluate(scope),
    }));
    this.guaranteed = rules.guaranteed.filter(({ when }) => when?.evaluate(scope) ?? true);
    if (rules.size) this.boundsOfPool(rules.size.subject);
    else this.boundsOfParts({ spawns: [], draws: this.draws }, ["draw"]);
  }

  /** The same table in another room. */
  in(scope: Scope): Scene {
    return this.rules.reads.size === 0 ? this : new Scene(this.rules, scope);
  }

  menu(pool: PoolRule): Menu {
    this.menus[pool.index] ??= new Menu(pool, this.scope);
    return this.menus[pool.index] as Menu;
  }

  /** The most that the room can start with. It throws if that costs too much to predict. */
  bounds(): Bounds {
    const { sizes, guaranteed, rules } = this;
    const owed = guaranteed.reduce((sum, { definition }) => sum + definition.guaranteed, 0);
    const types = [...rules.types.values()];
    const dearest = Math.max(...types.map(({ definition }) => definition.cost));
    const cheapest = Math.min(...types.map(({ price }) => price));
    const drawn = this.boundsOfParts({ spawns: [], draws: this.draws }, ["draw"]);
    const size = sizes?.most ?? 0;
    const enemies = Math.max(owed + drawn.enemies, Math.floor(size / cheapest));
    const spent = rules.table.budget === undefined ? size * dearest : size;
    const cost = Math.max(owed * dearest + drawn.cost, spent);
    if (cost <= VALUE_LIMIT) return { enemies, cost };
    const message = "A room could cost more than 1,000,000. Use smaller costs.";
    return fail("limit_exceeded", ["types"], message);
  }

  /** Of one draw. */
  boundsOfPool(pool: PoolRule): Bounds {
    const known = this.poolBounds[pool.index];
    if (known) return known;
    const bounds = { enemies: 1, cost: 0 };
    for (const offer of this.menu(pool).whole.offers.values) {
      const { enemies, cost } = this.boundsOfParts(offer, offer.entry.path);
      bounds.enemies = Math.max(bounds.enemies, enemies);
      bounds.cost = Math.max(bounds.cost, cost);
    }
    this.poolBounds[pool.index] = bounds;
    return bounds;
  }

  private boundsOfParts({ spawns, draws }: Pick<Offer, "spawns" | "draws">, path: Path): Bounds {
    let enemies = 0;
    let cost = 0;
    for (const { subject, counts } of spawns) {
      enemies += counts.most;
      cost += counts.most * subject.definition.cost;
    }
    for (const { subject, counts } of draws) {
      const each = this.boundsOfPool(subject);
      enemies += counts.most * each.enemies;
      cost += counts.most * each.cost;
    }
    if (enemies <= AMOUNT_LIMIT) return { enemies, cost };
    return fail("limit_exceeded", path, "It could come to more than 100,000 enemies or draws.");
  }
}
