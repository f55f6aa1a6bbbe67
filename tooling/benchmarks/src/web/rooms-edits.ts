import type { Edit } from "./edit.js";

export const roomsEdits: readonly Edit[] = [];
