import { setImmediate } from "node:timers/promises";
import { deriveSeed } from "@oddsmith/chance";
import type { GameSave, PlayerInputAdapter } from "@oddsmith/gamebook-agent";
import { type Advisor, type GameScore, scoreGame } from "@oddsmith/gamebook-agent/solver";
import type { SeedOption } from "../../options.js";
import { printAside } from "../../terminal/output.js";
import { type OnProgress, withProgress } from "../../terminal/progress.js";
import { dim } from "../../terminal/text.js";
import { isSlowPlayer, type PlayerOptions } from "../player-options.js";
import { isFinished, PROVIDER_FAULT, playGame } from "./games.js";
import { type Run, type Transcript, TranscriptFile } from "./transcripts.js";

export interface SeriesOptions extends PlayerOptions, SeedOption {
  readonly games: number;
  readonly out?: string;
}

/** A game as the report gives it. */
export type ScoredGame = Omit<Transcript, "save"> & GameScore;

type PlayerFor = (seed: string) => PlayerInputAdapter;

/** Faults that the next game would meet too. */
const LASTING_FAULTS = ["key_rejected", "unknown_model"];
const FAULTS_IN_A_ROW = 3;

/** The games of a run: those that its file holds, and those still to play. */
export class Series {
  readonly #advisor: Advisor;
  readonly #options: SeriesOptions;
  readonly #file: TranscriptFile | undefined;
  readonly #scored = new Map<number, ScoredGame>();
  readonly #unfinished = new Map<number, GameSave<unknown>>();

  constructor(advisor: Advisor, options: SeriesOptions, run: Run) {
    this.#advisor = advisor;
    this.#options = options;
    this.#file = options.out === undefined ? undefined : new TranscriptFile(options.out, run);
    withProgress((onProgress) => {
      this.#file?.open((transcript) => {
        this.#score(transcript);
        onProgress({ phase: "reading", done: this.#scored.size });
      });
    }, "games");
  }

  results(): ScoredGame[] {
    const wanted = [...this.#scored.values()].filter(({ game }) => game <= this.#options.games);
    return wanted.sort((a, b) => a.game - b.game);
  }

  /** Returns why it stopped early, if it did. */
  play(playerFor: PlayerFor, signal: AbortSignal): Promise<string | undefined> {
    return withProgress((onProgress) => this.#playEach(playerFor, signal, onProgress), "games");
  }

  async #playEach(
    playerFor: PlayerFor,
    signal: AbortSignal,
    onProgress: OnProgress,
  ): Promise<string | undefined> {
    const { games, turnLimit, goal, start, set } = this.#options;
    let faults = 0;
    for (let game = 1; game <= games; game++) {
      const earlier = this.#scored.get(game);
      if (earlier && isFinished(earlier)) continue;
      const seed = deriveSeed(this.#options.seed, game);
      const settings = {
        seed,
        save: this.#unfinished.get(game),
        turnLimit,
        goal,
        start,
        set,
        signal,
      };
      const transcript = {
        game,
        ...(await playGame(this.#advisor.book, playerFor(seed), settings)),
      };
      const score = this.#score(transcript);
      this.#file?.add(transcript, score);
      this.#tell(transcript, score, onProgress);

      const { outcome, error } = transcript;
      faults = outcome === PROVIDER_FAULT ? faults + 1 : 0;
      if (outcome === "quit") return `Stopped in game ${game} of ${games}.`;
      if (faults === FAULTS_IN_A_ROW)
        return `Stopped after ${faults} faults in a row. ${error?.message}`;
      if (error && LASTING_FAULTS.includes(error.code)) return error.message;
      // A player that never waits would otherwise keep Ctrl-C from being noticed.
      await setImmediate();
    }
    return undefined;
  }

  #score({ save, ...summary }: Transcript): GameScore {
    const score = scoreGame(save, this.#advisor);
    this.#scored.set(summary.game, { ...summary, ...score });
    if (!isFinished(summary)) this.#unfinished.set(summary.game, save);
    return score;
  }

  /** Slow players get a line for each game, and quick ones a count. */
  #tell(
    { game, outcome, error, save }: Transcript,
    { won }: GameScore,
    onProgress: OnProgress,
  ): void {
    const { player, games } = this.#options;
    if (!isSlowPlayer(player)) {
      onProgress({ phase: "playing", done: game, total: games });
      return;
    }
    const result = error?.message ?? `${won ? "won" : outcome}, on page ${save.page}.`;
    printAside([dim(`Game ${game} of ${games}: ${result}`)]);
  }
}
