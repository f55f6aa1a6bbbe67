import type { Translated } from "../../../state/language.js";
import { type HelpTopic, topicsOf } from "../../../ui/editor/help.js";
import type { Syntax } from "../../../ui/editor/highlighting.js";

/** In order, the examples of each format make one whole book. */
const EXAMPLES = {
  data: {
    header: `title: The Pit
start: edge
sheet: false
counters:
  skill: { start: 1d6 + 6 }
  coins: { start: 3, min: 0 }`,
    pages: `pages:
  edge:
    text: A pit. You have {coins} coins.
    choices:
      - { text: Turn back, goto: home }`,
    effects: `      - text: Buy a plank
        effects: [{ action: spend_counter, counter: coins, amount: 2 }]
        goto: across`,
    dice: `      - text: Jump
        requires: skill > 7
        dice: 2d6
        table:
          - { when: roll <= skill, goto: across }
          - { text: You fall., goto: home }`,
    endings: `  across: { text: You are over., win: true }
  home: { text: You go home. }`,
  },
  ink: {
    knots: `VAR coins = 3
-> edge
=== edge ===
A pit. You have {coins} coins.`,
    choices: `* [Turn back] -> home
+ {coins >= 2} [Buy a plank]
  ~ coins -= 2
  -> across`,
    chance: `* [Jump]
  { RANDOM(1, 6) > 2: -> across }
  -> home`,
    ends: `=== across ===
You are over. # win
-> END
=== home ===
You go home. -> END`,
  },
};

export const INK_STARTER: string = `${Object.values(EXAMPLES.ink).join("\n")}\n`;

export const helpTopics: Translated<Record<Syntax, HelpTopic[]>> = {
  en: {
    data: topicsOf(EXAMPLES.data, {
      header:
        "Counters start at a number or a formula. Without sheet: false, a book also has d100 skills, Luck and wounds.",
      pages:
        "A page has text and choices. A link to a page that is not written yet plays as a stub.",
      effects: "Effects change the sheet. Spending more than the reader has is refused.",
      dice: "A choice may have a condition, and may roll. The first row that holds is taken.",
      endings: "A page with no choices is an ending. The odds aim for those marked as wins.",
    }),
    ink: topicsOf(EXAMPLES.ink, {
      knots: "A page is a knot or a stitch.",
      choices: "A choice with * is offered once, and one with + every time.",
      chance: "RANDOM and shuffles count in the odds exactly.",
      ends: "The tag # win marks a goal.",
    }),
  },
  "pt-BR": {
    data: topicsOf(EXAMPLES.data, {
      header:
        "Contadores começam em um número ou uma fórmula. Sem sheet: false, o livro também tem perícias de d100, Sorte e ferimentos.",
      pages: "Uma página tem texto e escolhas. Uma página ainda não escrita vale como um esboço.",
      effects: "Efeitos mudam a ficha. Gastar mais do que o leitor tem é recusado.",
      dice: "Uma escolha pode ter uma condição e rolar dados. Vale a primeira linha verdadeira.",
      endings: "Uma página sem escolhas é um final. As chances miram os marcados como vitória.",
    }),
    ink: topicsOf(EXAMPLES.ink, {
      knots: "Uma página é um knot ou um stitch.",
      choices: "Uma escolha com * aparece uma vez, e uma com +, sempre.",
      chance: "RANDOM e sorteios entram nas chances com exatidão.",
      ends: "A tag # win marca um objetivo.",
    }),
  },
};
