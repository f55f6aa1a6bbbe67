import type { Translated } from "../state/language.js";

const en = {
  verbs: { run: "Run", explain: "Explain", predict: "Predict" },
  close: "Close",
  codeTitle: "The code behind it",
  codePrints: "It prints what this page shows:",
  job: {
    working: "Working it out…",
    phases: {
      exploring: (count: string) => `States found: ${count}`,
      solving: (count: string) => `Solved: ${count}`,
      sampling: (count: string) => `Played: ${count}`,
      learning: (count: string) => `Training games: ${count}`,
    },
    cancel: "Cancel",
    canceled: "Canceled.",
    again: "Run again",
    failed: "This could not be worked out.",
    exact: "Exact",
    sampled: (error: string) => `Sampled: ±${error}`,
    stale: "Before the edit",
  },
  mean: (value: string) => `mean ${value}`,
  reading: "Reading…",
  badFile: (name: string) => `${name} could not be opened. Nothing was changed.`,
  guessedEncoding: (name: string, encoding: string) =>
    `${name} was read as ${encoding}. If its letters look wrong, save it as UTF-8.`,
  fileTooLarge: (megabytes: number) => `Larger than ${megabytes} MB.`,
  numberBetween: (min: number, max: number) => `Use ${min} to ${max}.`,
  integerBetween: (min: number, max: number) => `Use a whole number, ${min} to ${max}.`,
};

const ptBR: typeof en = {
  verbs: { run: "Executar", explain: "Explicar", predict: "Prever" },
  close: "Fechar",
  codeTitle: "O código por trás",
  codePrints: "Ele imprime o que esta página mostra:",
  job: {
    working: "Calculando…",
    phases: {
      exploring: (count) => `Estados encontrados: ${count}`,
      solving: (count) => `Resolvidos: ${count}`,
      sampling: (count) => `Jogados: ${count}`,
      learning: (count) => `Partidas de treino: ${count}`,
    },
    cancel: "Cancelar",
    canceled: "Cancelado.",
    again: "Calcular de novo",
    failed: "Não foi possível calcular.",
    exact: "Exato",
    sampled: (error) => `Por amostragem: ±${error}`,
    stale: "Antes da edição",
  },
  mean: (value) => `média ${value}`,
  reading: "Lendo…",
  badFile: (name) => `Não foi possível abrir ${name}. Nada foi alterado.`,
  guessedEncoding: (name, encoding) =>
    `${name} foi lido como ${encoding}. Se as letras parecerem erradas, salve-o em UTF-8.`,
  fileTooLarge: (megabytes) => `Tem mais de ${megabytes} MB.`,
  numberBetween: (min, max) => `Use de ${min} a ${max}.`,
  integerBetween: (min, max) => `Use um número inteiro, de ${min} a ${max}.`,
};

export const uiMessages: Translated<typeof en> = { en, "pt-BR": ptBR };
