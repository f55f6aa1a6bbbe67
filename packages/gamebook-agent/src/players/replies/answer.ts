import { type Claim, claimsIn, type Form } from "./claims.js";
import { sentencesOf } from "./normalize.js";

/** Takes back whatever came before it. */
const RETRACTION =
  /\b(?:no,? wait|wait,? no|actually,? no|no,? not|scratch that|never mind|changed my mind|on second thoughts?|can't decide|just kidding|or do i|pensando (?:bem|melhor)|mudei de ideia|espera,? nao|nao,? espera)\b/;

/** Takes it back if the sentence goes on to name another choice. */
const AFTERTHOUGHT =
  /(?:^(?:or|ou|no,|nao,|maybe|perhaps|talvez)|\b(?:actually|wait|sorry|i mean|correction|alternatively|otherwise|na verdade|quer dizer|ou melhor|alias|espera|senao))(?!\w)[^#@]{0,40}[#@](\d+)\b(?! is (?:locked|refused))|[#@](\d+) (?:is|would be|eh|seria) (?:better|melhor)/;

const REASON_LINE = /^(?:reason|motivo|razao):/;

/** The forms that can carry a reply, strongest first, each with those that must not contradict it. */
const PRECEDENCE: readonly (readonly [readonly Form[], readonly Form[]])[] = [
  [["final", "stated"], ["bare"]],
  [["bare"], ["praised", "listed"]],
  [["praised"], ["listed"]],
  [["listed"], []],
];

/** The one number that prose commits to, in range or not. */
export function answerIn(prose: string, choiceCount: number): number | null {
  const claims = standingClaims(sentencesOf(prose, choiceCount), choiceCount);
  const choicesOf = (forms: readonly Form[]): (number | null)[] => [
    ...new Set(claims.filter(({ form }) => forms.includes(form)).map(({ choice }) => choice)),
  ];
  for (const [forms, weakerForms] of PRECEDENCE) {
    const [answer, ...others] = choicesOf(forms);
    if (answer === undefined) continue;
    // Several weaker claims are a survey of the choices. A single one is a second answer.
    const isContradicted = weakerForms
      .map((form) => choicesOf([form]))
      .some((choices) => choices.length === 1 && choices[0] !== answer);
    return others.length > 0 || isContradicted ? null : answer;
  }
  return null;
}

/** Every claim since the first "final answer", with a null one for each change of mind. */
function standingClaims(sentences: readonly string[], choiceCount: number): Claim[] {
  const claims: Claim[] = [];
  for (const sentence of sentences) {
    const previous = claims[claims.length - 1];
    if (previous && !REASON_LINE.test(sentence) && changesMind(sentence, previous))
      claims.push({ ...previous, choice: null });
    for (const claim of claimsIn(sentence, choiceCount)) claims.push(claim);
  }
  const firstFinal = claims.findIndex(({ form }) => form === "final");
  return claims.slice(Math.max(firstFinal, 0));
}

function changesMind(sentence: string, { choice }: Claim): boolean {
  const match = AFTERTHOUGHT.exec(sentence);
  const other = match?.[1] ?? match?.[2];
  return RETRACTION.test(sentence) || (other !== undefined && Number(other) !== choice);
}
