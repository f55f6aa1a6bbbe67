import type { Translated } from "../../state/language.js";

const en = {
  title: "A story that knows its own odds",
  lead: "Play a gamebook or a story in ink, then rewrite it and watch the odds of every ending move.",
  newBook: {
    title: "New book",
    twoDice: {
      label: "2d6 starter",
      gives: "Rolled skill and stamina, and a fight that is written once.",
    },
    percentile: {
      label: "d100 starter",
      gives: "The built-in sheet, with skills, Luck and wounds.",
    },
    ink: { label: "ink starter", gives: "A story in inkle’s ink, with exact odds too." },
    bundled: { label: "The Last Post", gives: "The story that this page began with." },
    keeps: "The book that is open now is kept under Earlier versions.",
  },
  files: {
    label: "Files",
    openBook: "Open a book",
    downloadBook: "Download the book",
    openSave: "Open a save",
    downloadSave: "Download the save",
    broken: (name: string) => `${name} has errors, so it was not opened. Nothing was changed.`,
    exportReader: "Export for readers",
    notExported: "The book was not exported.",
    fix: "Fix it in the editor",
  },
};

const ptBR: typeof en = {
  title: "Uma história que sabe suas chances",
  lead: "Jogue um livro-jogo ou uma história em ink, reescreva e veja mudar a chance de cada final.",
  newBook: {
    title: "Novo livro",
    twoDice: {
      label: "Modelo 2d6",
      gives: "Habilidade e energia nos dados, e uma luta escrita uma vez só.",
    },
    percentile: {
      label: "Modelo d100",
      gives: "A ficha embutida, com perícias, Sorte e ferimentos.",
    },
    ink: {
      label: "Modelo ink",
      gives: "Uma história em ink, da inkle, também com chances exatas.",
    },
    bundled: { label: "The Last Post", gives: "A história com que esta página começou." },
    keeps: "O livro que está aberto agora fica em Versões anteriores.",
  },
  files: {
    label: "Arquivos",
    openBook: "Abrir um livro",
    downloadBook: "Baixar o livro",
    openSave: "Abrir jogo salvo",
    downloadSave: "Baixar jogo salvo",
    broken: (name) => `${name} tem erros e não foi aberto. Nada foi alterado.`,
    exportReader: "Exportar para leitores",
    notExported: "O livro não foi exportado.",
    fix: "Corrigir no editor",
  },
};

export const bookMessages: Translated<typeof en> = { en, "pt-BR": ptBR };
