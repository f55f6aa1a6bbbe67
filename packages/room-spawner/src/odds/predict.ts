import {
  Analysis,
  type Prediction as Answers,
  PREDICTION_OPTIONS,
  type Question,
  settingsOf,
} from "@oddsmith/analysis";
import { checkOptions } from "@oddsmith/validation";
import { AMOUNT_LIMIT, RUN_LIMIT } from "../limits.js";
import { sceneOf } from "../load/load.js";
import { checkWhole } from "../options.js";
import type { Rules } from "../rule/rules.js";
import type { Scene } from "../rule/scene.js";
import type { SpawnTable } from "../table/types.js";
import { RunModel } from "./model.js";
import type { Moment } from "./moment.js";
import type { Outcome } from "./outcome.js";
import type { OddsOptions, Prediction } from "./types.js";

const STATE_LIMIT = 100_000;
const SAMPLES = 100_000;

/** The default number of samples stops at this many enemies in all. */
const SAMPLED_ENEMIES = 10_000_000;

/** However small a room is, sampling it takes about the time of this many enemies. */
const LEAST_ENEMIES = 10;

export const ODDS_OPTIONS: readonly (keyof OddsOptions)[] = [
  ...PREDICTION_OPTIONS,
  "rooms",
  "vars",
];

export type RunAnswers = Answers<Moment, Outcome>;

/** A run of a table, to ask questions about. */
export class Forecast {
  readonly scene: Scene;
  readonly rules: Rules;
  readonly rooms: number;
  private readonly table: SpawnTable;
  private readonly options: OddsOptions;

  constructor(table: SpawnTable, options: OddsOptions, usualRooms = 1) {
    const loaded = sceneOf(table);
    checkOptions(options, ODDS_OPTIONS);
    const { rooms = usualRooms } = options;
    checkWhole("rooms", rooms, 1, RUN_LIMIT);
    this.rules = loaded.rules;
    this.scene = loaded.withVars(options.vars);
    this.rooms = rooms;
    this.table = table;
    this.options = options;
  }

  with(options: OddsOptions): Forecast {
    return new Forecast(this.table, { ...this.options, ...options });
  }

  /** No run has more enemies than this. */
  mostEnemies(): number {
    const { rules, scene, rooms } = this;
    const mayGrow = rules.inputs.changing.size > 0;
    return rooms * Math.max(scene.bounds().enemies, mayGrow ? AMOUNT_LIMIT : 0);
  }

  /** What every result says of the run that it describes. */
  get subject(): Pick<Prediction, "rooms" | "stage"> {
    return { rooms: this.rooms, stage: "before_placement" };
  }

  /** Answers exactly within the limits, and from samples past them. `present` gives estimates. */
  ask(question: Question<Moment, Outcome>, present?: (answers: RunAnswers) => unknown): RunAnswers {
    const { scene, rooms } = this;
    const enemies = rooms * Math.max(scene.bounds().enemies, LEAST_ENEMIES);
    const samples = Math.min(SAMPLES, Math.ceil(SAMPLED_ENEMIES / enemies));
    const effort = { stateLimit: STATE_LIMIT, samples, stepLimit: Infinity };
    const settings = settingsOf(this.options, effort);
    return new Analysis(new RunModel(scene, rooms), question, settings, present).prediction();
  }
}
