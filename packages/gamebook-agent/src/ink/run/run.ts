// Steps inkjs through a turn. Its own `Continue` looks ahead and rewinds, and so would draw twice.
import { type Chance, Unlistable } from "@oddsmith/chance";
import type { Problem } from "@oddsmith/validation";
import { Divert } from "inkjs/engine/Divert";
import { NativeFunctionCall } from "inkjs/engine/NativeFunctionCall";
import type { InkObject } from "inkjs/engine/Object";
import type { Story } from "inkjs/engine/Story";
import { ListValue, StringValue } from "inkjs/engine/Value";
import { Command, type Instruction, knotOf, pathOf, sourceOf } from "../code/code.js";
import type { Outline } from "../code/outline.js";
import { isWin } from "../code/wins.js";
import {
  disagreementOver,
  dividesByZero,
  operationOn,
  WholeFloat,
  withFloatMark,
} from "./arithmetic.js";
import { below, Dealer, isDraw } from "./dealer.js";
import { excessOf } from "./limits.js";
import { Output } from "./output.js";
import { capture } from "./snapshot.js";
import { BLANK, type InkState } from "./state.js";
import { fromPlain, toPlain } from "./values.js";

/** A turn, or as much of one as has run. */
export interface InkTurn {
  readonly page: string;
  readonly sheet: InkState;
  readonly entered: readonly string[];
  /** Since the turn began, or since its last draw in an analysis. */
  readonly steps: number;
  readonly fault?: Problem;
  /** The first of each kind on each line. Only a turn that starts with a list collects them. */
  readonly warnings?: readonly Warning[] | undefined;
}

interface Warning {
  readonly page: string;
  readonly problem: Problem;
}

/** With this, a run is part of an analysis: it pauses before a second draw, and in a loop. */
export interface Analysis {
  /** Whether an instruction's value can change more than the wording. */
  matters(value: Instruction): boolean;
}

const LAPS_BEFORE_PAUSE = 50;

/** What a prediction is charged for restoring and capturing a game, and for each instruction. */
const RUN_WORK = 60;
const INSTRUCTION_WORK = 1.5;

const FLOAT_BOUND =
  "A bound of RANDOM is a whole float, which inkjs takes and ink's own runtime refuses. Put INT() around it.";

export class Run {
  private readonly story: Story;
  private readonly outline: Outline;
  private readonly chance: Chance;
  private readonly analysis: Analysis | undefined;
  private readonly dealer: Dealer;
  private readonly entered: string[];
  private readonly laps = new Map<Instruction, number>();
  private readonly warnings: Warning[] | undefined;
  /** An analysis keeps no text. */
  private readonly output: Output | undefined;
  private page: string;
  private steps: number;
  private instructions = 0;
  private hasDrawn = false;
  private last: Instruction | undefined;

  /** The story must hold the game of `from`. */
  constructor(story: Story, outline: Outline, from: InkTurn, chance: Chance, analysis?: Analysis) {
    this.story = story;
    this.outline = outline;
    this.chance = chance;
    this.analysis = analysis;
    this.dealer = new Dealer(story.state, from.sheet);
    this.entered = [...from.entered];
    this.page = from.page;
    this.steps = from.steps;
    this.warnings = from.warnings && [...from.warnings];
    this.output = analysis ? undefined : new Output();
    story.Warning = (message) => this.warn("runtime_warning", message);
  }

  /** Runs until the reader must choose, or until the story ends, fails or is paused. */
  finish(): InkTurn {
    const fault = this.faultInRunning();
    this.chance.spend(RUN_WORK + this.instructions * INSTRUCTION_WORK);
    const { page, entered, steps, warnings } = this;
    if (fault) return { page, sheet: BLANK, entered, steps, warnings, fault };
    const live = this.story.state;
    const canStop = live.canContinue || live.didSafeExit || live.generatedChoices.length > 0;
    const ranOutAt = canStop || !this.last ? null : pathOf(this.last.object);
    const sheet = {
      ...capture(live),
      ...this.dealer.captured(),
      ...this.output?.finish(live),
      ranOutAt,
    };
    return { page, sheet, entered, steps, warnings };
  }

  private faultInRunning(): Problem | undefined {
    const live = this.story.state;
    try {
      while (live.canContinue || this.story.TryFollowDefaultInvisibleChoice()) {
        const object = live.currentPointer.Resolve();
        const instruction = this.outline.code.at(object) as Instruction;
        if (object === instruction.object && this.pausesAt(instruction)) return undefined;
        this.execute(instruction);
        this.instructions += 1;
        const excess = excessOf(live, ++this.steps);
        if (excess)
          return this.problem("limit_exceeded", `The story ${excess}. It may loop forever.`);
      }
    } catch (error) {
      if (error instanceof Unlistable) throw error;
      return this.problem("runtime_error", (error as Error).message);
    }
    return undefined;
  }

  private pausesAt(instruction: Instruction): boolean {
    // A paused turn keeps no text, so it cannot stop in the middle of a string.
    if (!this.analysis || this.outline.captured.has(instruction)) return false;
    if (!(instruction.object instanceof Divert)) return this.hasDrawn && this.forks(instruction);
    const laps = (this.laps.get(instruction) ?? 0) + 1;
    this.laps.set(instruction, laps);
    return laps > LAPS_BEFORE_PAUSE;
  }

  private forks(instruction: Instruction): boolean {
    if (!isDraw(instruction) || this.dealer.isSeeded) return false;
    return this.analysis?.matters(instruction) ?? true;
  }

  private execute(instruction: Instruction): void {
    const { story, dealer } = this;
    const { object, command } = instruction;
    this.last = instruction;
    this.enter(this.outline.pageOf.get(instruction));
    if (object instanceof StringValue && object.isNonWhitespace) this.endLine();
    if (command === Command.Random) this.checkBounds();

    if (isDraw(instruction) && !dealer.isSeeded) {
      const pick = (count: number): number => (this.forks(instruction) ? this.draw(count) : 0);
      dealer.deal(instruction, () => story.Step(), pick);
    } else if (object instanceof NativeFunctionCall) this.calculate(instruction, object);
    else story.Step();

    if (command === Command.SeedRandom) dealer.isSeeded = true;
    if (object instanceof ListValue && story.state.PeekEvaluationStack() === object) {
      // inkjs changes a list as it assigns it, and the story's own must last for the next game.
      story.state.PopEvaluationStack();
      story.state.PushEvaluationStack(fromPlain(toPlain(object)));
    }
    const win = this.outline.wins.get(instruction);
    if (win !== undefined && win !== this.page && this.hasJustWon()) this.entered.push(win);
  }

  private calculate(instruction: Instruction, operator: NativeFunctionCall): void {
    const stack = this.story.state.evaluationStack;
    const operation = operationOn(stack, operator);
    // inkjs would go on with an infinity.
    if (operation && dividesByZero(operation)) {
      throw new Error(`The story divides ${operation.operands[0]} by 0.`);
    }
    this.story.Step();
    if (!operation || !this.warnings) return;
    const result = withFloatMark(operation, stack.pop() as InkObject);
    stack.push(result);
    // An analysis forgets the variables that only the wording reads, so those operands are stale.
    if (this.analysis && !this.analysis.matters(instruction)) return;
    const disagreement = disagreementOver(operation, result);
    if (disagreement) this.warn("runtimes_disagree", disagreement);
  }

  private checkBounds(): void {
    const bounds = this.story.state.evaluationStack.slice(-2);
    if (bounds.some((bound) => bound instanceof WholeFloat)) {
      this.warn("runtimes_disagree", FLOAT_BOUND);
    }
  }

  private warn(code: string, message: string): void {
    const problem = this.problem(code, message);
    const isKnown = this.warnings?.some(
      ({ problem: known }) =>
        known.code === code && known.line === problem.line && known.file === problem.file,
    );
    if (!isKnown) this.warnings?.push({ page: this.page, problem });
  }

  private draw(count: number): number {
    this.hasDrawn = true;
    if (this.analysis) this.steps = 0;
    return below(count, this.chance);
  }

  private enter(page: string | undefined): void {
    if (page === undefined || page === this.page) return;
    const knot = knotOf(page);
    if (knot !== page && knot !== knotOf(this.page)) this.entered.push(knot);
    this.entered.push(page);
    this.page = page;
  }

  /** Takes a line that no glue can reach any more, as inkjs rereads all its output for each word. */
  private endLine(): void {
    const live = this.story.state;
    if (!live.outputStreamEndsInNewline || live.inStringEvaluation) return;
    this.output?.takeFrom(live);
    live.ResetOutput();
  }

  private hasJustWon(): boolean {
    const { inStringEvaluation, currentTags } = this.story.state;
    return !inStringEvaluation && isWin(currentTags?.[currentTags.length - 1]);
  }

  private problem(code: string, message: string): Problem {
    return { code, path: [], ...sourceOf(this.last?.object), message };
  }
}
