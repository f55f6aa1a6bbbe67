import type { Edit } from "./edit.js";

export const tacticsEdits: readonly Edit[] = [];
