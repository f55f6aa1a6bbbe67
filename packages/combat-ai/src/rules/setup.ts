import { type Layout, oneHot } from "@oddsmith/analysis";
import type { Path } from "@oddsmith/validation";
import type { EncounterRules } from "../format/code-rules.js";
import type { Encounter, Enemy, Wave } from "../format/encounter.js";
import type { FormulaText } from "../format/move.js";
import { hitsOn } from "../targeting/focus.js";
import { Combatant, NO_SLOT, type Ruleset } from "./combatant.js";
import { compileAbilities, type HeldAbility } from "./compile-abilities.js";
import { type CompiledMove, compileMoves, type StatAmount } from "./compile-moves.js";
import { type CompiledProfile, compileProfile } from "./compile-profile.js";
import { type CompiledStatus, compileStatuses } from "./compile-statuses.js";
import { type BattleFormula, FormulaBook } from "./formulas.js";
import { PlanTable } from "./plan-table.js";
import { rulesetOf } from "./ruleset.js";
import { Tallies } from "./tallies.js";

/** A wave that the battle has not left behind. */
export interface CompiledWave extends Wave<Combatant> {
  /** The players and then the enemies, which is the order of a round with no initiative. */
  readonly fighters: readonly Combatant[];
}

/** The slots of what belongs to the battle as a whole. */
export interface Slots {
  /** A counter, so that rounds that are otherwise alike are one state. */
  readonly round: number;
  /** The round as formulas see it. A prediction keeps it to as few values as they can tell apart. */
  readonly cycle: number;
  readonly phase: number;
  /** From 1. */
  readonly wave: number;
  /** An index into `OUTCOMES`. */
  readonly outcome: number;
  /** A place in the order, and the index of the fighter there, or -1 once all have acted. */
  readonly turn: number;
  readonly actor: number;
  /** In a simultaneous battle, 1 while the players choose, and 0 while the round plays out. */
  readonly choosing: number;
  /** The attacks that are left to an enemy that is partway through its turn. */
  readonly attacksLeft: number;
  /** Where the order can change, the index of the fighter at each place. */
  readonly order: readonly number[];
  /** By player: 1 if it has acted before its turn. */
  readonly early: readonly number[];
  /** Counters of the recent hits on each of `focusIds`. */
  readonly hits: readonly number[];
  /**
   * By player, its recent hits less the fewest that any has. Only those gaps change a pick's odds,
   * so states need hold no more. It is empty if no pick reads them.
   */
  readonly focusGaps: readonly number[];
}

export const OUTCOMES = [null, "won", "lost", "fled"] as const;

const UNSEEN = { inputsOf: (): readonly number[] => [] };

/** Formulas can make any one round special, as in `round % 3 == 0`, so the learner sees each apart. */
const ROUNDS_APART = 10;
const ONE_ROUND = oneHot(ROUNDS_APART + 1);
const ROUND = { inputsOf: (round: number) => ONE_ROUND(Math.min(round, ROUNDS_APART)) };

/** A battle, compiled: all that stays the same through a step, or through a whole prediction. */
export class Setup {
  /** The battle as it was opened. */
  readonly base: Encounter;
  readonly rules: EncounterRules;
  readonly ruleset: Ruleset;
  readonly layout: Layout;
  readonly players: readonly Combatant[];
  readonly fighters: readonly Combatant[];
  /** By their number. Those that are over have no entry. */
  readonly waves: readonly CompiledWave[];
  readonly statuses: readonly CompiledStatus[];
  /** Each of these is by the index of a fighter. */
  readonly moves: readonly (readonly CompiledMove[])[];
  readonly abilities: readonly (readonly HeldAbility[])[];
  readonly profiles: readonly (CompiledProfile | undefined)[];
  readonly attacks: readonly (BattleFormula | undefined)[];
  readonly atStart: readonly StatAmount[];
  readonly plans: PlanTable = new PlanTable();
  readonly initiative: BattleFormula | undefined;
  readonly formulas: FormulaBook;
  readonly tallies: Tallies;
  /** The players' ids, and then any others that the focus names. */
  readonly focusIds: readonly string[];
  readonly canRaise: boolean;
  readonly slots: Slots;
  /** The `cycle` that stands for a round. */
  cycleOf = (round: number): number => round;

  constructor(base: Encounter, rules: EncounterRules = {}) {
    const ahead = wavesAhead(base);
    const ruleset = rulesetOf(
      base,
      [...base.players, ...ahead.flatMap(({ enemies }) => enemies)],
      rules,
    );
    const { layout } = ruleset;
    const fighters: Combatant[] = [];
    const enlist = (members: Encounter["players" | "enemies"], path: Path): Combatant[] =>
      members.map((member, at) => {
        const fighter = new Combatant(fighters.length, member, [...path, at], ruleset);
        fighters.push(fighter);
        return fighter;
      });
    const players = enlist(base.players, ["players"]);
    const waves: CompiledWave[] = [];
    for (const { number, path, enemies: members, rest } of ahead) {
      const enemies = enlist(members, path);
      waves[number] = { enemies, rest, fighters: [...players, ...enemies] };
    }
    const clocks = {
      round: layout.declare(base.round, ROUND),
      phase: layout.declare(base.phase),
      wave: layout.declare(base.wave ?? 1, { inputsOf: oneHot(waves.length) }),
    };
    const book = new FormulaBook(ruleset, clocks, base.formulas);
    const tallies = new Tallies(layout);
    const enemies = fighters.slice(players.length);

    this.base = base;
    this.rules = rules;
    this.ruleset = ruleset;
    this.layout = layout;
    this.players = players;
    this.fighters = fighters;
    this.waves = waves;
    this.formulas = book;
    this.tallies = tallies;
    const overActor = (source: FormulaText, path: Path, actors: readonly Combatant[] = fighters) =>
      book.add(source, { path, kind: "actor", actors, targets: [] });
    this.initiative =
      base.initiative === undefined ? undefined : overActor(base.initiative, ["initiative"]);
    this.atStart = Object.entries(base.atStart ?? {}).map(([stat, source]) => ({
      stat,
      amount: overActor(source, ["atStart", stat]),
    }));
    this.attacks = fighters.map((each) => {
      const attacks = each.isPlayer ? undefined : (each.member as Enemy).attacks;
      return attacks === undefined
        ? undefined
        : overActor(attacks, [...each.path, "attacks"], [each]);
    });
    this.profiles = fighters.map((each) =>
      each.isPlayer ? undefined : compileProfile(base, each, players, book),
    );
    this.statuses = compileStatuses(ruleset, fighters, book, tallies);
    this.moves = fighters.map((actor) => {
      const allies = actor.isPlayer
        ? players
        : (waves.find((wave) => wave?.enemies.includes(actor))?.enemies ?? []);
      return compileMoves({
        ruleset,
        book,
        tallies,
        actor,
        allies,
        foes: actor.isPlayer ? enemies : players,
      });
    });
    this.abilities = players.map((player) => compileAbilities(player, rules, ruleset, tallies));
    this.canRaise = this.moves.some((moves) => moves.some(({ aim }) => aim === "fallen"));
    this.focusIds = [
      ...new Set([...players.map(({ id }) => id), ...Object.keys(base.recentTargets)]),
    ];
    this.slots = this.declareSlots(clocks);
  }

  private declareSlots(clocks: Readonly<Record<"round" | "phase" | "wave", number>>): Slots {
    const { base, layout, players, fighters, waves, profiles } = this;
    const hitsOnId = (id: string): number => hitsOn(base.recentTargets, id);
    const readsFocus = profiles.some(
      (each) => each && !each.weight && each.profile.focusPenalty !== 0,
    );
    const places =
      this.initiative || base.simultaneous
        ? Math.max(...waves.flatMap(({ fighters }) => fighters.length))
        : 0;
    return {
      round: layout.counter(base.round),
      cycle: clocks.round,
      phase: clocks.phase,
      wave: clocks.wave,
      outcome: layout.declare(OUTCOMES.indexOf(base.outcome), UNSEEN),
      turn: layout.declare(0, UNSEEN),
      actor: layout.declare(0, { inputsOf: oneHot(fighters.length) }),
      choosing: base.simultaneous ? layout.declare(1) : NO_SLOT,
      attacksLeft: layout.declare(0),
      order: Array.from({ length: places }, (_, place) => layout.declare(place, UNSEEN)),
      early: players.map(() => layout.declare(0, UNSEEN)),
      hits: this.focusIds.map((id) => layout.counter(hitsOnId(id))),
      focusGaps:
        readsFocus && players.length > 1
          ? players.map(({ id }) => layout.declare(hitsOnId(id)))
          : [],
    };
  }
}

/** The present wave as it is now, and the later ones as they were defined. */
function wavesAhead({
  enemies,
  waves,
  wave = 1,
}: Encounter): (Wave<Enemy> & { number: number; path: Path })[] {
  const all = (waves ?? [{ enemies }]).map((each, at) => ({
    ...each,
    number: at + 1,
    path: ["waves", at, "enemies"] as Path,
  }));
  const path = waves ? ["waves", wave - 1, "enemies"] : ["enemies"];
  return [{ enemies, number: wave, path }, ...all.slice(wave)];
}
