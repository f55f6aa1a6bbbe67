import portuguese from "../../locales/pt-BR.json";
import type { Locale } from "../language/locale.js";

/** Brazilian Portuguese. */
export const ptBR: Locale = portuguese;
