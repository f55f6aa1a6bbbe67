import type { Edit } from "./edit.js";

export const combatEdits: readonly Edit[] = [];
