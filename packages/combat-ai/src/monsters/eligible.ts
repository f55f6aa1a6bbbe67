import { reject } from "../guards.js";
import type { HeldItem, Monster, Target } from "./target.js";

/** A monster that may name the item that it holds. */
export interface ItemHolder<ItemId = string> extends Monster {
  readonly heldItemId?: ItemId | null;
}

/** How to find a game's players, monsters and items. A player may have a `hasFled` field. */
export interface TargetLookups<Player, M extends ItemHolder<unknown>, Item extends HeldItem> {
  getPlayerById(playerId: string): Player | null | undefined;
  getActiveMonsterOfPlayer(player: Player): M | null | undefined;
  getItemById(itemId: NonNullable<M["heldItemId"]>): Item | null | undefined;
}

/** The participants who are still there and whose active monster has HP, in their order. */
export function buildEligibleTargets<
  Player extends object,
  M extends ItemHolder<unknown>,
  Item extends HeldItem,
>(
  encounter: { readonly participants: readonly string[] },
  lookups: TargetLookups<Player, M, Item>,
): (Target & { readonly monster: M; readonly heldItem: Item | null })[] {
  const participants = encounter?.participants;
  if (!Array.isArray(participants)) reject(["participants"], "a list", participants);
  const need = (name: keyof typeof lookups): void => {
    if (typeof lookups?.[name] !== "function") reject([name], "a function", lookups?.[name]);
  };
  need("getPlayerById");
  need("getActiveMonsterOfPlayer");
  return participants.flatMap((playerId: string, index) => {
    const player = lookups.getPlayerById(playerId);
    if (!player || (player as { hasFled?: boolean }).hasFled) return [];
    const monster = lookups.getActiveMonsterOfPlayer(player);
    if (!monster) return [];
    const { hp, heldItemId } = monster;
    if (!Number.isFinite(hp)) reject(["participants", index, "hp"], "a number", hp);
    if (hp <= 0) return [];
    const holdsItem = heldItemId !== undefined && heldItemId !== null;
    if (holdsItem) need("getItemById");
    const heldItem = holdsItem ? lookups.getItemById(heldItemId) : null;
    return [{ playerId, monster, heldItem: heldItem ?? null }];
  });
}
