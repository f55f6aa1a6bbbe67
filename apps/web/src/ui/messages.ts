import type { Translated } from "../state/language.js";

const en = {
  verbs: { run: "Run", explain: "Explain", predict: "Predict" },
  close: "Close",
  codeTitle: "The code behind it",
  copyLink: "Copy link",
  linkCopied: "Link copied",
  copyFromAddressBar: "Copy it from the address bar",
  badLink: "This link does not hold a valid setup, so the example is shown instead.",
  reading: "Reading…",
  badFile: (name: string) => `${name} could not be opened. Nothing was changed.`,
  fileTooLarge: (megabytes: number) => `Larger than ${megabytes} MB.`,
  damaged:
    "What this browser had stored could not be opened. It is untouched, and nothing new is stored until you discard it.",
  downloadDamaged: "Download it",
  discardDamaged: "Discard it",
  notStored: "This browser did not store your progress. Export it to keep it.",
  numberBetween: (min: number, max: number) => `Use ${min} to ${max}.`,
  integerBetween: (min: number, max: number) => `Use a whole number, ${min} to ${max}.`,
};

const ptBR: typeof en = {
  verbs: { run: "Executar", explain: "Explicar", predict: "Prever" },
  close: "Fechar",
  codeTitle: "O código por trás",
  copyLink: "Copiar link",
  linkCopied: "Link copiado",
  copyFromAddressBar: "Copie da barra de endereços",
  badLink: "Este link não traz uma configuração válida, então o exemplo aparece no lugar.",
  reading: "Lendo…",
  badFile: (name) => `Não foi possível abrir ${name}. Nada foi alterado.`,
  fileTooLarge: (megabytes) => `Tem mais de ${megabytes} MB.`,
  damaged:
    "Não foi possível abrir o que este navegador tinha guardado. Os dados estão intactos, e nada novo será guardado até você descartá-los.",
  downloadDamaged: "Baixar",
  discardDamaged: "Descartar",
  notStored: "Este navegador não guardou o seu progresso. Exporte-o para não perdê-lo.",
  numberBetween: (min, max) => `Use de ${min} a ${max}.`,
  integerBetween: (min, max) => `Use um número inteiro, de ${min} a ${max}.`,
};

export const uiMessages: Translated<typeof en> = { en, "pt-BR": ptBR };
