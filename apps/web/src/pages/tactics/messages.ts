import { type Labels, type Locale, labelsOf } from "@oddsmith/tactics-diagnosis";
import { en as english } from "@oddsmith/tactics-diagnosis/en";
import { ptBR as portuguese } from "@oddsmith/tactics-diagnosis/pt-BR";
import type { Translated } from "../../state/language.js";
import { en } from "./text/en.js";
import { ptBR } from "./text/pt-br.js";

export const locales: Translated<Locale> = { en: english, "pt-BR": portuguese };

export const labels: Translated<Labels> = { en: labelsOf(english), "pt-BR": labelsOf(portuguese) };

export const messages: Translated<typeof en> = { en, "pt-BR": ptBR };
