import type { Roller } from "./dice.js";

/** How a formula reads one name: as a number, with `true` as 1, unless it is marked as text. */
export type Name<Scope> = Evaluate<Scope> | { readonly text: (scope: Scope) => string };

/** All the names that a formula may read, with their dots, such as `target.def`. */
export type Names<Scope> = Pick<ReadonlyMap<string, Name<Scope>>, "get" | "keys">;

export type Evaluate<Scope, Value = number> = (scope: Scope, roller: Roller) => Value;

/** A compiled part of a formula. Kinds are settled at load, so evaluating checks none. */
export type Term<Scope> =
  | { readonly kind: "number" | "truth"; readonly evaluate: Evaluate<Scope> }
  | { readonly kind: "text"; readonly evaluate: Evaluate<Scope, string> };
