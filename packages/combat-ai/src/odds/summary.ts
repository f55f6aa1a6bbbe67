import {
  type Count,
  Distribution,
  type Draft,
  type Figure,
  type Increments,
  type Prediction,
  publish,
  type Question,
  type Reading,
  totalOf,
} from "@oddsmith/analysis";
import type { Battle } from "../rules/battle.js";
import { type Combatant, NO_SLOT, type Stat } from "../rules/combatant.js";
import type { Setup } from "../rules/setup.js";
import type { Tally } from "../rules/tallies.js";
import { findingsOf } from "./findings.js";
import type {
  BestOdds,
  FighterOdds,
  FightFigures,
  FightOdds,
  MoveTotals,
  PlayerOdds,
  RoundOdds,
} from "./types.js";

export type FightPrediction = Prediction<Battle, Increments>;

/** Gives one part of a result from the prediction. */
type Answer<Part> = (prediction: FightPrediction) => Draft<Part>;

/** Asks the engine for the figures of a fight, and lays out its answers. */
export class Summary {
  readonly question: Question<Battle, Increments>;
  private readonly setup: Setup;
  private readonly tests: ((last: Battle) => boolean)[] = [];
  private readonly readings: Reading<Battle>[] = [];
  private readonly means: Count<Increments, Battle>[] = [];
  private readonly roundsEnded: Count<Increments, Battle>;
  private readonly parts: Answer<Pick<FightFigures, "players" | "fighters" | "statuses" | "waves">>;

  constructor(setup: Setup, keepsGames: boolean) {
    const { tests, readings, means } = this;
    const { players, tallies, statuses, base } = setup;
    this.setup = setup;
    this.roundsEnded = totalOf(setup.layout, setup.slots.round);
    const waves = (base.waves ?? [base]).map((_, at) => this.askWave(at + 1));
    const ofPlayers = recordOf(players.map((player) => [player.id, this.askPlayer(player)]));
    const ofFighters = recordOf(
      [...tallies.byFighter].map(([id, moves]) => [id, this.askFighter(id, moves)]),
    );
    const ofStatuses = recordOf(
      statuses.map(({ name, onPlayers, onEnemies }) => [
        name,
        recordOf([
          ["onPlayers", this.askTally(onPlayers)],
          ["onEnemies", this.askTally(onEnemies)],
        ]),
      ]),
    );
    this.parts = (prediction) => ({
      players: ofPlayers(prediction),
      fighters: ofFighters(prediction),
      statuses: ofStatuses(prediction) as Draft<FightFigures["statuses"]>,
      waves: waves.map((won) => ({ won: won(prediction) })),
    });
    const outcomeOf = ({ outcome }: Battle): string | null => outcome;
    this.question = { outcomeOf, tests, readings, means, spreads: [this.roundsEnded], keepsGames };
  }

  oddsOf(prediction: FightPrediction, best: Draft<BestOdds> | null): FightOdds {
    const [won, lost, fled, unfinished] = ["won", "lost", "fled", null].map((name) =>
      prediction.chanceOf(name),
    ) as [Figure, Figure, Figure, Figure];
    const figures = publish<FightFigures>(prediction.accuracy, {
      outcomes: { won, lost, fled, unfinished },
      rounds: this.roundsOf(prediction),
      ...this.parts(prediction),
      best,
    });
    return { ...figures, ...findingsOf(this.setup, figures) };
  }

  /** A save may begin in a later round. */
  private roundsOf(prediction: FightPrediction): Draft<RoundOdds> {
    const first = this.setup.base.round;
    const { mean, meanErrorBound, distribution } = prediction.spreadOf(this.roundsEnded);
    const { hasEnds } = prediction;
    const chances = hasEnds ? [...new Array<number>(first).fill(0), ...distribution.chances] : [];
    return {
      mean: hasEnds ? mean.plus(first) : null,
      meanErrorBound,
      distribution: new Distribution(chances, distribution.figureOf),
    };
  }

  private askWave(number: number): Answer<number> {
    const { wave } = this.setup.slots;
    return this.askChance((last) => last.outcome === "won" || last.get(wave) > number);
  }

  private askPlayer(player: Combatant): Answer<PlayerOdds> {
    const fallChance = this.askChance((last) => last.get(player.hp) <= 0);
    const max = Math.max(player.hpMax, player.member.monster.hp);
    const hpLeft = this.askLeft({ of: (end) => Math.max(0, end.get(player.hp)), max });
    return (prediction) => ({
      fallChance: fallChance(prediction),
      hpLeft: prediction.hasEnds ? hpLeft(prediction) : null,
      hpLeftErrorBound: hpLeft(prediction).margin,
    });
  }

  private askFighter(id: string, tallies: ReadonlyMap<string, Tally>): Answer<FighterOdds> {
    const stats = this.setup.players.find((player) => player.id === id)?.stats ?? [];
    const moves = recordOf([...tallies].map(([name, tally]) => [name, this.askTally(tally)]));
    const spent = stats.filter((stat): stat is Stat => stat !== undefined && stat.slot !== NO_SLOT);
    const resources = recordOf<number>(
      spent.map(({ name, slot, max, base }) => [
        name,
        this.askLeft({ of: (end) => end.get(slot), max: Math.max(max, base) }),
      ]),
    );
    return (prediction) => ({ moves: moves(prediction), resources: resources(prediction) });
  }

  private askTally(tally: Tally): Answer<MoveTotals> {
    const totals = Object.entries(tally).map(([name, slot]) => {
      const count = totalOf(this.setup.layout, slot);
      this.means.push(count);
      return [name, (prediction: FightPrediction) => prediction.meanOf(count)] as const;
    });
    return recordOf<number>(totals) as Answer<MoveTotals>;
  }

  private askChance(test: (last: Battle) => boolean): Answer<number> {
    this.tests.push(test);
    return (prediction) => prediction.chanceThat(test);
  }

  private askLeft(reading: Reading<Battle>): (prediction: FightPrediction) => Figure {
    this.readings.push(reading);
    return (prediction) => prediction.meanAtEnd(reading);
  }
}

function recordOf<Part>(
  answers: readonly (readonly [string, Answer<Part>])[],
): (prediction: FightPrediction) => Record<string, Draft<Part>> {
  return (prediction) =>
    Object.fromEntries(answers.map(([key, answer]) => [key, answer(prediction)]));
}
