import english from "../../locales/en.json";
import type { Locale } from "../language/locale.js";

/** English. */
export const en: Locale = english;
