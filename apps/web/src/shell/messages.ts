import type { Translated } from "../state/language.js";

const en = {
  pages: { combat: "Combat", rooms: "Rooms", tactics: "Tactics", book: "Book" },
  navigation: "Mechanics",
  language: "Language",
  darkTheme: "Dark theme",
  loading: "Loading…",
  notFound: "There is no page at this address, so this is the home page.",
  crashed: "This page stopped working. Reload to try again.",
  footer: "Everything here runs in your browser, and nothing leaves it. MIT license.",
};

const ptBR: typeof en = {
  pages: { combat: "Combate", rooms: "Salas", tactics: "Táticas", book: "Livro" },
  navigation: "Mecânicas",
  language: "Idioma",
  darkTheme: "Tema escuro",
  loading: "Carregando…",
  notFound: "Não há página neste endereço, então esta é a página inicial.",
  crashed: "Esta página parou de funcionar. Recarregue para tentar de novo.",
  footer: "Tudo aqui roda no seu navegador, e nada sai dele. Licença MIT.",
};

export const shellMessages: Translated<typeof en> = { en, "pt-BR": ptBR };
