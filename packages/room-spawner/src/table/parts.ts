import type { Amount, Entry } from "./definition.js";

/** An entry's `spawn` or `pool` as names with their amounts. A bare name has no amount. */
export function partsOf(parts: Entry["spawn"]): [name: string, amount?: Amount][] {
  return typeof parts === "string" ? [[parts]] : Object.entries(parts ?? {});
}
