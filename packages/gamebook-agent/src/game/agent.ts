import type { Seed } from "@oddsmith/chance";
import {
  checkOptions,
  describeValue,
  fail,
  failWrongType,
  isOddsmithError,
} from "@oddsmith/validation";
import type { Book } from "../book/book.js";
import type { GameRepository } from "../book/game-repository.js";
import { DemoPlayerAdapter } from "../players/demo-player-adapter.js";
import type { Decision, PlayerInputAdapter, PlayLimits } from "../players/player-input-adapter.js";
import type { GameEvent } from "../rules/events.js";
import type { Character } from "./character.js";
import { Cockpit, type Notice } from "./cockpit.js";
import { type BookOutcome, DEFAULT_SEED, playTurn } from "./game.js";
import { checkLimit } from "./options.js";
import { undoTurn } from "./replay.js";
import { createSave, fitSave, type GameSave, withReason } from "./save.js";

/** What `onTurn` is told. */
export interface TurnReport {
  readonly decision: Decision;
  /** The turn's events. An undo has none. */
  readonly events: readonly GameEvent[];
  /** The game as it now stands. */
  readonly save: GameSave;
}

/** The settings of an `Agent`. */
export interface AgentOptions extends PlayLimits {
  /** 1 by default. */
  readonly seed?: Seed;
  /** A game to resume, from `loadGame`. Its seed and character are used in place of the others. */
  readonly save?: GameSave;
  /** Called, and awaited, after each turn and each undo. */
  readonly onTurn?: (report: TurnReport) => unknown;
}

/** How a run stopped. */
export interface RunResult {
  readonly outcome: BookOutcome | "turn_limit" | "quit";
  readonly page: string;
  readonly turns: number;
  readonly seed: Seed;
  /** Whether the page is an ending that the book marks as a win. */
  readonly won: boolean;
}

const DEFAULT_TURN_LIMIT = 1000;

/** Plays a book with a player: observe, orient, decide and act, until the game stops. */
export class Agent {
  readonly #book: Book;
  readonly #player: PlayerInputAdapter;
  readonly #turnLimit: number;
  readonly #refusalLimit: number;
  readonly #onTurn: AgentOptions["onTurn"];
  #save: GameSave;
  #notice: Notice | null = null;

  constructor(
    character: Character,
    repository: GameRepository,
    player: PlayerInputAdapter = new DemoPlayerAdapter(),
    options: AgentOptions = {},
  ) {
    checkParts(character, repository, player);
    checkOptions(options, ["seed", "save", "onTurn", "turnLimit", "refusalLimit"]);
    const { book } = repository;
    const { seed = DEFAULT_SEED, save } = options;
    const limit = (name: keyof PlayLimits, otherwise: number): number =>
      checkLimit(name, options[name] ?? player.limits?.[name] ?? otherwise);
    this.#book = book;
    this.#player = player;
    this.#turnLimit = limit("turnLimit", DEFAULT_TURN_LIMIT);
    this.#refusalLimit = limit("refusalLimit", Infinity);
    this.#onTurn = options.onTurn;
    this.#save = save ? fitSave(save, book) : createSave(book, character.profile, seed);
  }

  /** The game as it stands, ready for `JSON.stringify`. It is whole even after a run has thrown. */
  get save(): GameSave {
    return this.#save;
  }

  /** What the player sees now. */
  get cockpit(): Cockpit {
    return new Cockpit(this.#save, this.#book, this.#notice);
  }

  /** Plays until the game stops or the player quits. An abort throws the signal's reason. */
  async run(options: { readonly signal?: AbortSignal } = {}): Promise<RunResult> {
    checkOptions(options, ["signal"]);
    const { signal } = options;
    let refusals = 0;
    // Counted apart from the game's turns, or a player that keeps undoing would never be stopped.
    for (let decisions = this.#save.turns; ; decisions++) {
      signal?.throwIfAborted();
      const { cockpit } = this;
      if (cockpit.outcome) return this.#result(cockpit.outcome);
      if (decisions >= this.#turnLimit) return this.#result("turn_limit");

      const decision = await this.#player.getDecision(cockpit.choices, cockpit, { signal });
      if (commandOf(decision) === "quit") return this.#result("quit");
      const [first] = await this.act(decision);

      refusals = first?.kind === "choice_refused" ? refusals + 1 : 0;
      if (refusals >= this.#refusalLimit) {
        const streak = `${refusals} choices in a row were refused on page ${cockpit.page}`;
        fail("repeated_refusals", [], `${streak}, so the run was stopped.`);
      }
    }
  }

  /**
   * Plays one choice or undo, for an app that runs its own loop, and returns its events. An undo
   * that cannot be done changes nothing, and leaves the cause in the cockpit's `notice`. Quitting
   * changes nothing either.
   */
  async act(decision: Decision): Promise<readonly GameEvent[]> {
    this.#notice = null;
    if (commandOf(decision) === "quit") return [];
    const events = commandOf(decision) === "undo" ? this.#undo() : this.#choose(decision);
    if (!this.#notice) await this.#onTurn?.({ decision, events, save: this.#save });
    return events;
  }

  #choose(decision: Decision): readonly GameEvent[] {
    const { choice, reason } = choiceOf(decision);
    const step = playTurn(this.#save, this.#book, choice);
    const events = withReason(step.events, reason);
    this.#save = { ...step.game, history: [...step.game.history, ...events] };
    return events;
  }

  #undo(): readonly GameEvent[] {
    try {
      this.#save = undoTurn(this.#save, this.#book);
    } catch (error) {
      if (!isOddsmithError(error)) throw error;
      this.#notice = { code: error.code, message: error.message };
    }
    return [];
  }

  #result(outcome: RunResult["outcome"]): RunResult {
    const { page, turns, seed } = this.#save;
    return { outcome, page, turns, seed, won: this.#book.wins.includes(page) };
  }
}

function checkParts(
  character: Character,
  repository: GameRepository,
  player: PlayerInputAdapter,
): void {
  if (!character?.profile) failWrongType(["character"], "a Character", character);
  if (!repository?.book) failWrongType(["repository"], "a GameRepository", repository);
  if (!player?.getDecision) failWrongType(["player"], "an object with getDecision", player);
}

/** A player written in JavaScript may answer anything at all. */
function fieldsOf(decision: Decision): { choice?: unknown; reason?: unknown; command?: unknown } {
  return typeof decision === "object" && decision !== null ? decision : { choice: decision };
}

function commandOf(decision: Decision): unknown {
  return fieldsOf(decision).command;
}

function choiceOf(decision: Decision): { choice: number; reason: unknown } {
  const { choice, reason, command } = fieldsOf(decision);
  if (typeof choice === "number" && Number.isSafeInteger(choice)) return { choice, reason };
  const found = describeValue(command ?? choice);
  return fail("invalid_decision", [], `Expected a choice's number or a command, found ${found}.`);
}
