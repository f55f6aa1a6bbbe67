import { type Chance, sampling } from "@oddsmith/chance";
import { failWrongType, OddsmithError, type Problem } from "@oddsmith/validation";
import { Path } from "inkjs/engine/Path";
import type {
  BookOutcome,
  Engine,
  Log,
  Offer,
  PageOutline,
  Position,
  SheetValue,
  StartOptions,
} from "../engine/engine.js";
import type { View } from "../engine/view.js";
import { type Code, sourceOf } from "./code/code.js";
import { Outline, TOP } from "./code/outline.js";
import { firstTurnOf } from "./opening.js";
import { InkKeys } from "./reduction/keys.js";
import { Reduction } from "./reduction/reduction.js";
import type { Externals } from "./run/externals.js";
import { Machine, openingAt } from "./run/machine.js";
import type { InkTurn } from "./run/run.js";
import type { InkState } from "./run/state.js";
import { checkSaved, type Layouts, layoutsOf, layoutsUnder } from "./saves.js";
import { sheetValuesOf } from "./sheet-values.js";
import { oddsOfTurn } from "./turn-odds.js";

/** A story in ink, to play and analyze like any book. */
export type InkStory = Engine<InkState>;

interface InkOffer extends Offer {
  readonly index: number;
}

/** What every opening of one story shares. */
interface Parts {
  readonly machine: Machine;
  readonly layouts: Layouts;
  readonly keys: InkKeys;
  /** Made for the first analysis, so that play need not wait for it. */
  reduction?: Reduction;
}

export class InkEngine implements Engine<InkState, InkOffer> {
  readonly name = "ink";
  /** A state of ink takes far longer to explore than one of our own books. */
  readonly stateLimit = 100_000;
  readonly title: string | null;
  readonly objective: string | undefined;
  readonly pages: ReadonlyMap<string, PageOutline>;
  readonly wins: readonly string[];
  private readonly parts: Parts;
  private readonly outline: Outline;
  private readonly first: InkTurn;

  static of(code: Code, externals: Externals): InkEngine {
    const outline = new Outline(code);
    const parts = {
      machine: new Machine(outline, externals),
      layouts: layoutsOf(outline),
      keys: new InkKeys(),
    };
    return new InkEngine(parts, openingAt(TOP));
  }

  private constructor(parts: Parts, first: InkTurn) {
    this.parts = parts;
    this.first = first;
    this.outline = parts.machine.outline;
    this.title = this.outline.title;
    this.objective = this.outline.objective;
    this.pages = this.outline.pages;
    this.wins = [...new Set(this.outline.wins.values())];
  }

  start(chance: Chance, log: Log): Position<InkState> {
    return this.play(this.first, chance, log);
  }

  choices({ sheet }: Position<InkState>): InkOffer[] {
    if (!Array.isArray(sheet?.choices))
      failWrongType(["sheet"], "the sheet of an ink story", sheet);
    return sheet.choices.map(({ label, target }, index) => {
      return { label, index, source: this.outline.choices.get(target) };
    });
  }

  step(
    { page, sheet }: Position<InkState>,
    { index }: InkOffer,
    chance: Chance,
    log: Log,
  ): Position<InkState> {
    const chosen = { ...sheet, choices: sheet.choices.slice(index, index + 1) };
    return this.play({ page, sheet: chosen, entered: [], steps: 0 }, chance, log);
  }

  view({ sheet }: Position<InkState>): View {
    return { text: sheet.text, tags: sheet.tags };
  }

  key({ sheet }: Position<InkState>): string {
    return this.parts.keys.of(this.reduction().reduce(sheet));
  }

  fromKey(key: string): InkState {
    return this.parts.keys.gameOf(key);
  }

  values({ sheet }: Position<InkState>): SheetValue[] {
    return sheetValuesOf(sheet, this.reduction().liveIn(sheet), this.parts.machine);
  }

  outcome({ sheet }: Position<InkState>): BookOutcome {
    return sheet.ranOutAt === null ? "ending" : "dead_end";
  }

  explain({ sheet }: Position<InkState>): Pick<Problem, "message" | "file" | "line"> {
    const last = this.outline.code.objectAt(new Path(sheet.ranOutAt ?? ""));
    const remedy =
      "It needs a divert, a choice that is still on offer, -> END or, in a tunnel, ->->.";
    return { message: `The story runs out of content. ${remedy}`, ...sourceOf(last ?? undefined) };
  }

  from(opening: StartOptions): InkEngine {
    return new InkEngine(this.parts, firstTurnOf(opening, this.parts.machine));
  }

  resume({ page, sheet }: Position<InkState>): Position<InkState> {
    return { page, sheet: checkSaved(sheet, this.parts.layouts, this.outline) };
  }

  private play(start: InkTurn, chance: Chance, log: Log): Position<InkState> {
    const { machine, layouts } = this.parts;
    const turn = log.warn ? { ...start, warnings: [] } : start;
    const { page, sheet, entered, fault, warnings } = chance.draw(
      (rng) => machine.run(turn, sampling(rng, undefined, chance)),
      () => oddsOfTurn(turn, machine, this.reduction(), chance),
    );
    for (const id of entered) log.enter(id);
    for (const warning of warnings ?? []) log.warn?.(warning.page, warning.problem);
    if (fault) throw new OddsmithError([fault]);
    // An analysis saves nothing.
    if (!log.events) return { page, sheet };
    return { page, sheet: { ...sheet, layouts: layoutsUnder(sheet, layouts, this.outline) } };
  }

  private reduction(): Reduction {
    this.parts.reduction ??= new Reduction(this.outline, this.parts.machine.firsts);
    return this.parts.reduction;
  }
}
