import { BECAUSE, OPTION, PAGE_OR_STAT, VERB } from "./words.js";

/** Each row holds the spellings of one number, from 1. */
const CARDINALS = [
  "one|um",
  "two|dois|duas",
  "three|tres",
  "four|quatro",
  "five|cinco",
  "six|seis",
  "seven|sete",
  "eight|oito",
  "nine|nove",
  "ten|dez",
  "eleven|onze",
  "twelve|doze",
];

const ORDINALS = [
  "first|primeira|primeiro",
  "second|segunda|segundo",
  "third|terceira|terceiro",
  "fourth|quarta",
  "fifth|quinta|quinto",
  "sixth|sexta|sexto",
  "seventh|setima|setimo",
  "eighth|oitava|oitavo",
  "ninth|nona|nono",
  "tenth|decima|decimo",
];

/** Words that can follow the number of a choice. Any other word makes it a quantity. */
const AFTER_A_CHOICE =
  "and|or|but|to|for|then|it|please|now|here|this|again|if|unless|with|" +
  "e|ou|mas|para|pra|entao|mesmo|agora|se|caso|com";

/**
 * Reduces a reply to plain lowercase sentences, in which `#2` is certainly a choice ("option two",
 * "[2]", "a segunda") and `@2` is a number that could be one. Pages and quantities stay unmarked.
 */
export function sentencesOf(reply: string, choiceCount: number): string[] {
  const plain = withoutMarkup(withoutAccents(reply));
  const marked = markNumbers(spellAsDigits(plain, choiceCount));
  return (
    marked
      // The stop after a list item's number does not end a sentence.
      .replace(/(^|[.!?] )([#@]\d+) ?[.)] (?=\S)/gm, "$1$2: ")
      // A heading belongs with the number under it, unless that starts a list.
      .replace(
        /(?::|\b(answer|choice|decision|resposta|escolha|decisao))\n(?=[#@]\d)(?!.*\n[#@]\d)/g,
        "$1: ",
      )
      .split(/\n|(?<=[.!?;]) /)
  );
}

function withoutAccents(text: string): string {
  return (
    text
      // Without its accent, the Portuguese "is" would be "and".
      .normalize("NFC")
      .replace(/(?<!\p{L})é(?!\p{L})/giu, "eh")
      // Decomposing would turn these into plain digits.
      .replace(/[²³¹¼-¾]/g, "%")
      .normalize("NFKD")
      .replace(/[\p{M}\p{Cf}]/gu, "")
  );
}

function withoutMarkup(text: string): string {
  return (
    text
      .replace(/\p{Cc}\[[\d;]{0,20}m|~~[^~\n]{1,200}~~/gu, " ")
      .replace(/\\(?:text|textbf|mathbf)\{([^{}]{1,40})\}/g, "$1")
      .replace(/\\boxed\{([^{}]{1,40})\}/g, "\nfinal answer: $1\n")
      .replace(/<((?:final_)?(?:answer|choice|decision|option|resposta|escolha))>/gi, "\n$1: ")
      .replace(/<\/(?:p|li|reason|answer|choice)>|<br ?\/?>|```[a-z]*/gi, "\n")
      .replace(/<\/?[a-z|][^<>\n]{0,80}>|\\[()[\]]/gi, " ")
      .replace(/[-=]>|[→⇒➡]/g, ":")
      .replace(/[‘’]/g, "'")
      .replace(
        /(?<![a-z])'|'(?![a-z])|#(?!\d)|[*_`"“”«»„$@{}<>|•\p{Extended_Pictographic}]/giu,
        " ",
      )
      .replace(/[–—−]/g, "-")
      .replace(/[^\S\n]+/g, " ")
      .replace(/ ?\n\s*/g, "\n")
      .replace(/^ ?[-+] | (?=[.,:;!?)\]](?!\d))|(?<=[([]) /gm, "")
      // A capital shows that the choice's own text follows, and not a remark on it.
      .replace(
        /([[(]\d+[\])]|\b(?:Option|Choice|Opcao) \d+|^\d+(?= [A-Z][a-z]+ [a-z]+ [a-z])) (?=[A-Z])/gm,
        "$1: ",
      )
      .toLowerCase()
      .trim()
  );
}

function numberOf(word: string, spellings: readonly string[]): number {
  return spellings.findIndex((row) => row.split("|").includes(word)) + 1;
}

function spellAsDigits(text: string, choiceCount: number): string {
  const ordinal = `(${ORDINALS.join("|")}|\\d+(?:st|nd|rd|th|a|o))`;
  const markOrdinal = (_: string, word: string): string =>
    `#${numberOf(word, ORDINALS) || Number.parseInt(word, 10)}`;
  // "My second choice" ranks a preference, and "the second door" need not be choice 2.
  const namedOrdinal = `(?<!\\b(?:my|minha|decima) )\\b${ordinal} (?:${OPTION}|one)\\b`;
  const loneOrdinal = `(?<=^|: |\\b(?:the|a|o|pela|na) )${ordinal}(?=[.!]?$|,? (?:${BECAUSE})\\b)`;
  const last = `(?<=\\b(?:the|a|pela|na) )(?:last|ultima) (?:${OPTION}|one)\\b`;
  // "One" is a pronoun in "pick one", and "um" an article.
  const pronoun = `(?<!^|: |\\b(?:${OPTION}|is|eh|or|ou) )(?:one|um)\\b`;
  const cardinal = `\\b(?!${pronoun}|um,)(?:${CARDINALS.join("|")})\\b`;
  return text
    .replace(new RegExp(namedOrdinal, "g"), markOrdinal)
    .replace(new RegExp(loneOrdinal, "gm"), markOrdinal)
    .replace(new RegExp(last, "g"), `#${choiceCount}`)
    .replace(new RegExp(cardinal, "gm"), (word) => String(numberOf(word, CARDINALS)));
}

function markNumbers(text: string): string {
  const whole = "(\\d+)(?![\\w%]|[.,:/-]\\d)";
  const named = `\\b(?:(?:${OPTION}) ?){1,2}(?:no?\\.? ?)?(?:#?${whole}|[[(](\\d+)[\\])])`;
  const standsAlone = `(?=$|[^\\w ]| [^a-z%]| (?:${AFTER_A_CHOICE}|${BECAUSE}|${VERB})\\b)`;
  const plain = `(?<=^|[ (:=])(?<!\\b(?:${PAGE_OR_STAT})[.:]? )${whole}${standsAlone}`;
  return text
    .replace(new RegExp(`\\b(${PAGE_OR_STAT}) (?:number |numero |#|\\[)(?=\\d)`, "g"), "$1 ")
    .replace(new RegExp(named, "g"), "#$1$2")
    .replace(/\[{1,2}#?(\d+)\]{1,2}/g, "#$1")
    .replace(/(?<=^|: |\b(?:is|eh|choose|with|escolho|a) )\(#?(\d+)\)/gm, "#$1")
    .replace(new RegExp(plain, "gm"), "@$1")
    .replace(/\b(?:the|a|o) (?=[#@]\d)/g, "");
}
