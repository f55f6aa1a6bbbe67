/**
 * What a player does. For a player with `moves`, `attack` is the first that is allowed. `target`
 * defaults to the first enemy that can be aimed at. For an ally, a move defaults to the most hurt,
 * and a skill or an item to its user.
 */
export type Action = { readonly playerId: string } & (
  | { readonly kind: "attack"; readonly target?: string }
  | { readonly kind: "move" | "skill" | "item"; readonly name: string; readonly target?: string }
  | { readonly kind: "flee" | "wait" }
);
