import type { Edit } from "./edit.js";

export const bookEdits: readonly Edit[] = [];
