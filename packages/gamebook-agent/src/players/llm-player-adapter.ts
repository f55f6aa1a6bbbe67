import { checkOptions, describeValue, fail, failWrongType } from "@oddsmith/validation";
import type { Cockpit, CockpitChoice } from "../game/cockpit.js";
import { checkLimit, checkSignal } from "../game/options.js";
import { checkCockpit } from "./given.js";
import type {
  Decision,
  DecisionOptions,
  PlayerInputAdapter,
  PlayLimits,
} from "./player-input-adapter.js";
import { correctionFor, promptFor, shorten } from "./prompt.js";
import { readReply } from "./replies/parse-decision.js";

/** Sends a prompt to a model and returns its reply. Whatever it throws ends the run unchanged. */
export type Complete = (prompt: string, options: DecisionOptions) => string | Promise<string>;

/** The settings of an `LLMPlayerAdapter`. */
export interface LLMPlayerOptions {
  readonly complete: Complete;
  /** How many of the latest events the prompt lists. 20 by default. */
  readonly historyLength?: number;
}

const DEFAULT_HISTORY_LENGTH = 20;
const REPEATED_QUESTIONS = 3;
const LONGEST_REASON = 500;

/**
 * Lets a language model play. After an unusable reply it says what was wrong and asks again, three
 * times at most, and then throws `unusable_reply`. It never chooses for the model.
 */
export class LLMPlayerAdapter implements PlayerInputAdapter {
  /** Each refusal is paid for, so three in a row stop the run. */
  readonly limits: PlayLimits = { refusalLimit: 3 };
  readonly #complete: Complete;
  readonly #historyLength: number;

  constructor(model: LLMPlayerOptions | Complete) {
    const options = typeof model === "function" ? { complete: model } : { ...model };
    checkOptions(options, ["complete", "historyLength"]);
    const { complete, historyLength = DEFAULT_HISTORY_LENGTH }: LLMPlayerOptions = options;
    if (typeof complete !== "function") {
      failWrongType(["complete"], "a function", complete);
    }
    this.#complete = complete;
    this.#historyLength = checkLimit("historyLength", historyLength);
  }

  async getDecision(
    choices: readonly CockpitChoice[],
    cockpit: Cockpit,
    options: DecisionOptions = {},
  ): Promise<Decision> {
    checkCockpit(cockpit);
    const signal = options?.signal;
    const question = promptFor(cockpit, this.#historyLength);
    let prompt = question;
    for (let repeats = 0; ; repeats++) {
      const reply = await this.#ask(prompt, signal);
      const { answer, reason } = readReply(reply, choices.length);
      if (answer !== null && answer <= choices.length) {
        return reason ? { choice: answer, reason: shorten(reason, LONGEST_REASON) } : answer;
      }
      const fault = faultOf(reply, answer);
      if (repeats === REPEATED_QUESTIONS) {
        const summary = `The model gave no usable choice in ${repeats + 1} replies.`;
        fail("unusable_reply", [], `${summary} The last was ${describeValue(reply)}: ${fault}.`);
      }
      prompt = `${question}\n\n${correctionFor(reply, fault, choices.length)}`;
    }
  }

  async #ask(prompt: string, signal: AbortSignal | undefined): Promise<string> {
    checkSignal(signal);
    const reply = await this.#complete(prompt, { signal });
    if (typeof reply === "string") return reply;
    return failWrongType(["complete"], "it to return text", reply);
  }
}

function faultOf(reply: string, answer: number | null): string {
  if (reply.trim() === "") return "it was empty";
  return answer === null
    ? "it did not commit to exactly one choice"
    : `there is no choice ${answer}`;
}
