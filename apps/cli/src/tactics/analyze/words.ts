import type { Locale, Severity } from "@oddsmith/tactics-diagnosis";
import { en } from "@oddsmith/tactics-diagnosis/en";
import { ptBR } from "@oddsmith/tactics-diagnosis/pt-BR";
import type { Familiarity } from "@oddsmith/tactics-familiarity";

export type Language = "en" | "pt-BR";

/** The report's own words, around those of the insights. */
export interface Words {
  readonly locale: Locale;
  readonly familiarity: readonly [heading: string, question: string];
  readonly diagnosis: readonly [heading: string, question: string];
  readonly axes: Readonly<Record<keyof Familiarity, string>>;
  readonly lists: Readonly<Record<"conflicts" | "weaknesses" | "strengths", string>>;
  readonly severities: Readonly<Record<Severity, string>>;
  readonly picks: {
    readonly heading: readonly [heading: string, question: string];
    readonly best: string;
    readonly placed: string;
    readonly nobody: string;
    readonly outOfPosition: string;
    ahead(runnerUp: string): string;
    neededElsewhere(rival: string, cell: string): string;
    lacks(attributes: string): string;
    unavailable(names: string): string;
  };
  readonly slots: string;
  readonly positions: string;
  readonly ownPlayers: string;
  readonly droppedSlots: string;
  readonly newClub: string;
  readonly nothing: string;
  readonly usual: string;
  readonly tableNotes: string;
  readonly skipped: (count: number, needs: string) => string;
}

export const WORDS: Readonly<Record<Language, Words>> = {
  en: {
    locale: en,
    familiarity: ["Familiarity", "how well does the side know this tactic?"],
    diagnosis: ["Diagnosis", "does the tactic make sense, and suit the players?"],
    axes: { overall: "overall", formation: "formation", strategy: "strategy" },
    lists: { conflicts: "Conflicts", weaknesses: "Weaknesses", strengths: "Strengths" },
    severities: { critical: "critical", warning: "warning", info: "info" },
    picks: {
      heading: ["Line-up", "why each player? Scores weigh ability, role and position."],
      best: "the best there",
      placed: "named by the tactic",
      nobody: "nobody is left who can play there",
      outOfPosition: "out of position",
      ahead: (runnerUp) => `the best there, ahead of ${runnerUp}`,
      neededElsewhere: (rival, cell) => `${rival} adds more at ${cell}`,
      lacks: (attributes) => `lacks ${attributes}`,
      unavailable: (names) => `Unavailable: ${names}.`,
    },
    slots: "The line-up is the one that the squad file names.",
    positions: "The open slots got the squad's strongest line-up.",
    ownPlayers: "The tactic names all its players, so none was picked from the squad.",
    droppedSlots: "--formation replaced the tactic's slots, with their roles and players.",
    newClub: "These figures are for a side new to it. Pass --club for a club's own.",
    nothing: "Nothing stands out: no conflict, weakness or special strength.",
    usual: "usual",
    tableNotes: 'Parts of the squad file were passed over; "tactics squad" lists them.',
    skipped: (count, needs) =>
      `${count} ${count === 1 ? "rule was" : "rules were"} skipped for lack of data on ${needs}.`,
  },
  "pt-BR": {
    locale: ptBR,
    familiarity: ["Familiaridade", "o time conhece esta tática?"],
    diagnosis: ["Diagnóstico", "a tática faz sentido e combina com o elenco?"],
    axes: { overall: "geral", formation: "formação", strategy: "estratégia" },
    lists: { conflicts: "Conflitos", weaknesses: "Fraquezas", strengths: "Pontos fortes" },
    severities: { critical: "crítico", warning: "alerta", info: "info" },
    picks: {
      heading: ["Escalação", "por que cada um? A nota pesa qualidade, função e posição."],
      best: "o melhor ali",
      placed: "escalado pela tática",
      nobody: "não sobra ninguém que jogue ali",
      outOfPosition: "fora de posição",
      ahead: (runnerUp) => `o melhor ali, à frente de ${runnerUp}`,
      neededElsewhere: (rival, cell) => `${rival} rende mais em ${cell}`,
      lacks: (attributes) => `deixa a desejar em ${attributes}`,
      unavailable: (names) => `Desfalques: ${names}.`,
    },
    slots: "A escalação é a que consta no arquivo do elenco.",
    positions: "As vagas ficaram com a escalação mais forte do elenco.",
    ownPlayers: "A tática já nomeia todos os jogadores; nenhum foi escolhido no elenco.",
    droppedSlots: "--formation substituiu as posições da tática, com funções e jogadores.",
    newClub: "Este time nunca a treinou. Use --club para ver a de um clube.",
    nothing: "Nada chama a atenção: nenhum conflito, fraqueza ou ponto forte especial.",
    usual: "normal",
    tableNotes: 'Partes do arquivo do elenco foram ignoradas; "tactics squad" mostra quais.',
    skipped: (count, needs) =>
      `${count} ${count === 1 ? "regra foi pulada" : "regras foram puladas"} por falta de dados de ${needs}.`,
  },
};
