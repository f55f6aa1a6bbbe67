import { failWrongType } from "@oddsmith/validation";
import { answerIn } from "./answer.js";
import { type Field, replaceObjects } from "./objects.js";
import { withoutThoughts } from "./thoughts.js";

/** Far more than any model writes in answer to one question. */
const REPLY_LIMIT = 1_000_000;

const CHOICE_KEY =
  /^(?:my|final|best|chosen|selected|minha)?(?:choice|answer|decision|selection|escolha|resposta|decisao)(?:final|number|num|index|id)?$/;
/** Keys that may hold the choice, or else a description of it. */
const LOOSE_KEY =
  /^(?:chosen|selected)?(?:option|action|move|pick|chosen|selected|number|index|opcao|acao|alternativa|numero|indice)(?:number|index|id|escolhida)?$/;
const WRAPPER_KEY = /^(?:response|result|output|data|arguments|parameters|input|resultado)$/;
const REASON_KEY =
  /^(?:reason|reasoning|rationale|explanation|why|motivo|razao|justificativa|explicacao)$/;

/** No choice has this number, so stating it spoils any other answer in the reply. */
const UNCLEAR = 0;

export interface Reply {
  /** The one number that it commits to, which may be out of range. */
  readonly answer: number | null;
  /** The reason field if there is one, and otherwise whatever words surround the answer. */
  readonly reason: string | undefined;
}

/**
 * Reads the choice, from 1, out of a model's reply in English or Portuguese: JSON, a label, a list
 * item or a short sentence. Returns null unless the reply commits to exactly one valid choice.
 */
export function parseDecision(reply: string, choiceCount: number): number | null {
  if (typeof reply !== "string") {
    failWrongType(["reply"], "text", reply);
  }
  if (!Number.isInteger(choiceCount)) {
    failWrongType(["choiceCount"], "a whole number", choiceCount);
  }
  const { answer } = readReply(reply, choiceCount);
  return answer !== null && answer <= choiceCount ? answer : null;
}

/** The choice that a reply commits to, and the reason that it gives. */
export function readReply(reply: string, choiceCount: number): Reply {
  if (reply.length > REPLY_LIMIT) return { answer: null, reason: undefined };
  let reason: string | undefined;
  // Objects are restated as prose, so that a sentence that contradicts one is noticed.
  const prose = replaceObjects(withoutThoughts(unwrapped(reply)), (fields) => {
    reason ??= fields.find(({ key }) => REASON_KEY.test(key))?.value;
    const answers = fields.flatMap((field) => answerOfField(field, choiceCount) ?? []);
    return `\n${answers.map((answer) => `Choice: ${answer}\n`).join("")}`;
  });
  const answer = answerIn(prose, choiceCount);
  const hasWords = /\p{L}[ ,]+\p{L}/u.test(prose);
  return {
    answer: answer === UNCLEAR ? null : answer,
    reason: reason ?? (hasWords ? prose : undefined),
  };
}

/** Some models send their JSON as a JSON string. */
function unwrapped(reply: string): string {
  return /^\s*"?\{\\"/.test(reply) ? reply.replace(/\\"/g, '"') : reply;
}

function isAnswerKey(key: string): boolean {
  return CHOICE_KEY.test(key) || LOOSE_KEY.test(key) || WRAPPER_KEY.test(key);
}

function answerOfField(field: Field, choiceCount: number): number | undefined {
  const { key, parents, value, isCut } = field;
  if (!isAnswerKey(key) || !parents.every(isAnswerKey)) return undefined;
  const answer = answerIn(value.replace(/^(\d+)\.0$/, "$1"), choiceCount);
  if (answer === null)
    return CHOICE_KEY.test(key) && /\d|^(?:null|none)$/i.test(value) ? UNCLEAR : undefined;
  const mayHaveLostDigit = isCut && /\d$/.test(value) && answer * 10 <= choiceCount;
  return mayHaveLostDigit ? UNCLEAR : answer;
}
