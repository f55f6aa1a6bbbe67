import {
  ANSWER,
  BECAUSE,
  BEST,
  CHOOSE,
  DISMISSAL,
  ESCOLHO,
  FILLER,
  INTEND,
  NEGATION,
  TAKE,
  UNCOMMITTED,
  VERB,
} from "./words.js";

/**
 * How a sentence puts a choice forward: "Final answer: 2", "I choose 2", "2", "Option 2 is best",
 * or "2. Look around".
 */
export type Form = "final" | "stated" | "bare" | "praised" | "listed";

export interface Claim {
  readonly form: Form;
  /** Null where the sentence offers more than one. */
  readonly choice: number | null;
}

/** How much of a sentence is read on each side of a claim. It keeps the time linear. */
const CONTEXT = 200;

interface Grammar {
  /** Each pattern captures the number of the choice, and nothing else. */
  readonly forms: readonly (readonly [Form, RegExp])[];
  readonly uncommitted: RegExp;
  readonly negation: RegExp;
  readonly dismissal: RegExp;
  readonly because: RegExp;
  readonly rival: RegExp;
}

let grammar: Grammar | undefined;

/** Only these forms count: a number that is merely mentioned is never an answer. */
function formPatterns(): [Form, string][] {
  const choice = "[#@](\\d+)(?![\\w%]|[.,:/-]\\d)";
  const fillers = `(?:(?:${FILLER}),? ){0,3}`;
  const clause = `(?<=^|[,:(-] ?|\\b(?:so|but|that|mas|que|entao) )${fillers}`;
  const closed = `(?=$|[^\\w ]| \\W| (?:${BECAUSE}|and|or|to|for|then|now|e|ou|para)\\b)`;
  const owner = "(?:(?:here(?:'s| is) )?(?:my|the|our|a|o|(?:a )?minha|meu) )?";
  const answer = `(?:(?:${BEST}|first|next|only) )?(?:${ANSWER})(?: (?:${BEST}|number|index|here))?`;
  const is = `(?: ?[:=] ?| - | (?:is|would be|will be|eh|e|seria|sera):? )${fillers}`;
  const subject = `\\b(?:(?:i|we)(?:'ll|'d|'m|'ve)?|you should|let's|let me)(?: (?:${INTEND}|${FILLER})){0,3}`;
  const praise = `(?:(?:the|a|o) |(?!right))(?:${BEST})|the only|the way to go|(?:my|(?:a )?minha) (?:final )?(?:${ANSWER})`;
  const verdict = `(?:is|seems|looks|sounds|would be|eh|e|parece|seria)(?: like| ser| to be)?`;
  return [
    [
      "final",
      `${owner}\\b(?:final (?:${ANSWER})|(?:${ANSWER}) final)(?:${is}| )${choice}${closed}`,
    ],
    ["stated", `${clause}${owner}(?:${answer}|chosen|selected)${is}${choice}${closed}`],
    ["stated", `${subject}(?: (?:${CHOOSE})| to (?:${CHOOSE})):? ${choice}(?! is)`],
    ["stated", `${subject} (?:${TAKE}) (?=#|@\\d+(?:\\W?$|,? because))${choice}`],
    ["stated", `\\b(?:${ESCOLHO}|(?:quero|vou para|sigo)(?= #)):? ${choice}`],
    ["stated", `(?:${clause}|\\b(?:and|is to) )(?:${CHOOSE}|take(?= #)):? ${choice}${closed}`],
    [
      "bare",
      `(?:^|(?:\\b(?:so|therefore|entao|portanto)|(?<=, )(?:but|mas)),? )${fillers}${choice}[.!)]*$`,
    ],
    ["bare", `${clause}${choice}(?: it is| mesmo|,? please|,? por favor)\\W*$`],
    ["praised", `${clause}${choice} ${verdict} ${fillers}(?:${praise})\\b(?! (?:avoid|left))`],
    ["listed", `^${fillers}${choice}(?=[:,)]| ?[(-]| (?:because|since|over|porque|pois)\\b)`],
    ["listed", `^(?:i'll|i will|i choose|vou|escolho) [^#@]{1,80}(?: \\(|, )#(\\d+)\\W*$`],
  ];
}

function createGrammar(): Grammar {
  const anyOf = (words: string): RegExp => new RegExp(`\\b(?:${words})(?!\\w)`);
  return {
    forms: formPatterns().map(([form, pattern]) => [form, new RegExp(pattern, "g")]),
    uncommitted: anyOf(UNCOMMITTED),
    negation: anyOf(NEGATION),
    dismissal: anyOf(DISMISSAL),
    because: anyOf(BECAUSE),
    rival: new RegExp(`[#@](\\d+)\\b(?! (?:${VERB})\\b(?! (?:also|tambem|just as|equally)))`, "g"),
  };
}

/** The choices that a normalized sentence commits to. */
export function claimsIn(sentence: string, choiceCount: number): Claim[] {
  if (!/[#@]/.test(sentence)) return [];
  grammar ??= createGrammar();
  const claims: Claim[] = [];
  for (const [form, pattern] of grammar.forms) {
    for (const { 0: phrase, 1: digits, index } of sentence.matchAll(pattern)) {
      const before = sentence.slice(Math.max(0, index - CONTEXT), index);
      const after = sentence.slice(index + phrase.length, index + phrase.length + CONTEXT);
      const remark = after.split(grammar.because, 1)[0] ?? "";
      if (isHedged(grammar, before) || isWithdrawn(grammar, form, phrase, after)) continue;
      const choice = Number(digits);
      const isAlone = !offersAnother(grammar, remark, choice, choiceCount);
      claims.push({ form, choice: isAlone ? choice : null });
    }
  }
  return claims;
}

function isHedged({ uncommitted, negation }: Grammar, before: string): boolean {
  // A conclusion leaves behind the doubts that led to it, and a comma ends a negation.
  const argument = before.split(/\b(?:so|therefore|but|now|portanto|por isso|mas|agora)\b/).pop();
  const clause = argument?.split(/(?<!not|however)[,:]|\bentao\b| - /).pop();
  return uncommitted.test(argument ?? "") || negation.test(clause ?? "");
}

function isWithdrawn(grammar: Grammar, form: Form, phrase: string, after: string): boolean {
  // A question mark may belong to the choice's own text, which follows a colon or a dash.
  const isQuestion = /\?\W*$/.test(after) && !/^(?::| -) \w+ \w/.test(after);
  const isConditional =
    /^,? \(?(?:only |so )?(?:if|unless|se|caso|maybe|perhaps|talvez)\b/.test(after) ||
    /\b(?:otherwise|senao|caso contrario)\b.*[#@]/.test(after) ||
    /^ (?:last (?:time|turn)|earlier|before|later|antes|depois|no turno anterior)\b/.test(after);
  const isUndone = /^,? (?:and|but|e|mas) .{0,20}(?:refused|recusad)|, (?:or|ou|no,) [#@]\d+\W*$/;
  const isTentative = form === "praised" || /\bwould\b|'d\b|ria\b|\bwant\b/.test(phrase);
  const isOverruled = isTentative && /\b(?:but|though|however|mas|porem)\b/.test(after);
  const ownRemark = after.split(/[#@]|\b(?:because|since|porque|pois)\b/, 1)[0] ?? "";
  const isDismissed = form === "listed" && grammar.dismissal.test(ownRemark.replace(/^\W+/, ""));
  return isQuestion || isConditional || isOverruled || isDismissed || isUndone.test(after);
}

function offersAnother(grammar: Grammar, remark: string, choice: number, count: number): boolean {
  const isJoined = /^[\s,/&+(-]*(?:or|ou)\b\D{0,20}\d|^[\s,./&+-]*(?:and |e )?[#@]?\d+\W*$/.test(
    remark,
  );
  const isPercentage = /^\D*\d+%/.test(remark);
  const others = [...remark.matchAll(grammar.rival)].map((match) => Number(match[1]));
  return (isJoined && !isPercentage) || others.some((other) => other !== choice && other <= count);
}
