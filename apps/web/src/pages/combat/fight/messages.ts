import type { Translated } from "../../../state/language.js";

const en = {
  title: "How the fight ends",
  policy: "How the heroes play",
  policies: { attack: "First move", random: "Any move", best: "Best play" },
  meanings: {
    attack: "Each hero uses its first allowed move on the first enemy standing.",
    random: "Each hero draws a move by weight, as the enemies do.",
    best: "Each hero takes the move and the target that make a win likeliest.",
  },
  bestFound: (bounds: string) =>
    `These are the odds of the best play found. The best possible wins ${bounds}.`,
  outcomes: { won: "The party wins", lost: "It loses", fled: "It flees", unfinished: "Never ends" },
  rounds: "Rounds",
  falls: "Who falls",
  tuning: {
    title: "Tune it to a chance to win",
    fighter: "Fighter",
    stat: "Stat",
    stats: { hp: "HP", atk: "ATK", def: "DEF" },
    goal: "Chance to win (%)",
    gives: (chance: string) => `The party then wins ${chance} of its fights.`,
    apply: "Use this value",
    plot: (knob: string) => `The chance to win as ${knob} changes`,
  },
};

const ptBR: typeof en = {
  title: "Como a luta termina",
  policy: "Como os heróis jogam",
  policies: { attack: "Primeiro golpe", random: "Ao acaso", best: "Jogo ótimo" },
  meanings: {
    attack: "Cada herói usa o seu primeiro golpe permitido no primeiro inimigo de pé.",
    random: "Cada herói sorteia um golpe pelo peso, como os inimigos.",
    best: "Cada herói escolhe o golpe e o alvo que dão a maior chance de vitória.",
  },
  bestFound: (bounds) =>
    `Estas são as chances do melhor jogo encontrado. O melhor possível vence ${bounds}.`,
  outcomes: { won: "O grupo vence", lost: "Perde", fled: "Foge", unfinished: "Não termina" },
  rounds: "Rodadas",
  falls: "Quem cai",
  tuning: {
    title: "Ajuste a uma chance de vitória",
    fighter: "Combatente",
    stat: "Atributo",
    stats: { hp: "HP", atk: "ATK", def: "DEF" },
    goal: "Vitória (%)",
    gives: (chance) => `Assim, o grupo vence ${chance} das lutas.`,
    apply: "Usar este valor",
    plot: (knob) => `A chance de vitória conforme muda ${knob}`,
  },
};

export const fightMessages: Translated<typeof en> = { en, "pt-BR": ptBR };
