import type { Translated } from "../../state/language.js";

const en = {
  title: "A story that knows its own odds",
  lead: "Play a gamebook, then rewrite it and watch the odds of every ending move.",
  phases: {
    exploring: (count: string) => `States found: ${count}`,
    solving: (count: string) => `States solved: ${count}`,
    sampling: (count: string) => `Games played: ${count}`,
  },
  files: {
    label: "Files",
    openBook: "Open a book",
    downloadBook: "Download the book",
    openSave: "Open a save",
    downloadSave: "Download the save",
    bundled: "Back to the bundled story",
    opened: (name: string) => `Opened ${name}.`,
    putBack: "Put back what was here",
    broken: (name: string) => `${name} has errors, so it was not opened. Nothing was changed.`,
    fix: "Fix it in the editor",
    dismiss: "Dismiss",
  },
};

const ptBR: typeof en = {
  title: "Uma história que sabe suas chances",
  lead: "Jogue um livro-jogo, reescreva-o e veja mudar a chance de cada final.",
  phases: {
    exploring: (count) => `Estados encontrados: ${count}`,
    solving: (count) => `Estados resolvidos: ${count}`,
    sampling: (count) => `Partidas jogadas: ${count}`,
  },
  files: {
    label: "Arquivos",
    openBook: "Abrir um livro",
    downloadBook: "Baixar o livro",
    openSave: "Abrir jogo salvo",
    downloadSave: "Baixar jogo salvo",
    bundled: "Voltar à história de exemplo",
    opened: (name) => `${name} foi aberto.`,
    putBack: "Restaurar o que estava aqui",
    broken: (name) => `${name} tem erros e não foi aberto. Nada foi alterado.`,
    fix: "Corrigir no editor",
    dismiss: "Dispensar",
  },
};

export const bookMessages: Translated<typeof en> = { en, "pt-BR": ptBR };
