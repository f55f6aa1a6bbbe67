// The rule that fills a room, one enemy at a time. Spawning samples it, and the odds enumerate it.
import type { Chance } from "@oddsmith/chance";
import type { RequestReason } from "../room/events.js";
import { pickReplacement, pickWithRoom, Tally } from "./caps.js";
import type { CapRule, Rules, TypeRule } from "./rules.js";

/** All that the rest of a room depends on. */
export interface Progress {
  /** The count or budget still to spend. */
  left: number;
  /** How many guaranteed enemies have had their turn. */
  served: number;
  /** The pack that is arriving, and how many of it are still to come. */
  pack: TypeRule | undefined;
  packLeft: number;
  readonly tally: Tally;
}

/** One request for an enemy, and what the caps made of it. */
export interface Turn {
  readonly wanted: TypeRule;
  readonly reason: RequestReason;
  readonly blockedBy: CapRule | undefined;
  /** What spawns: the wanted type, its replacement, or nothing. */
  readonly type: TypeRule | undefined;
  /** How many more of its pack follow. */
  readonly packLeft: number;
}

export function begin(rules: Rules, chance: Chance): Progress {
  const left = chance.pick(rules.amounts);
  return { left, served: 0, pack: undefined, packLeft: 0, tally: Tally.empty(rules) };
}

export function copyOf({ left, served, pack, packLeft, tally }: Progress): Progress {
  return { left, served, pack, packLeft, tally: tally.copy() };
}

export function isFinished(rules: Rules, { left, served }: Progress): boolean {
  return served === rules.guaranteed.length && left < rules.draw.cheapest;
}

/** Decides the next enemy, and changes nothing. */
export function nextTurn(rules: Rules, progress: Progress, chance: Chance): Turn {
  const { left, served, pack, tally } = progress;
  const owed = served < rules.guaranteed.length ? rules.guaranteed[served] : undefined;
  const wanted = owed ?? pack ?? chance.pick(rules.draw.within(left));
  const reason = reasonFor(owed, pack);

  const blockedBy = tally.blockingCap(wanted);
  if (blockedBy) {
    // A guarantee is kept whatever it costs.
    const type = fillPlace(rules, wanted, tally, chance, owed ? Infinity : left);
    return { wanted, reason, blockedBy, type, packLeft: 0 };
  }
  const startsPack = reason === "drawn" && wanted.packSizes;
  const packLeft = startsPack ? chance.pick(startsPack) - 1 : Math.max(progress.packLeft - 1, 0);
  return { wanted, reason, blockedBy, type: wanted, packLeft };
}

function reasonFor(owed: TypeRule | undefined, pack: TypeRule | undefined): RequestReason {
  if (owed) return "guaranteed";
  return pack ? "pack" : "drawn";
}

/** A cap must not shrink a room, so the search goes on past the blocked type's own list. */
function fillPlace(rules: Rules, blocked: TypeRule, tally: Tally, chance: Chance, left: number) {
  return (
    pickReplacement(rules, blocked, tally, chance, left) ??
    pickWithRoom(rules.draw, tally, chance, left) ??
    pickWithRoom(rules.reserves, tally, chance, left)
  );
}

/** Applies a turn. Each one serves a guarantee or lowers `left`, so every room comes to an end. */
export function advance(progress: Progress, { reason, type, packLeft }: Turn): void {
  if (reason === "guaranteed") progress.served += 1;
  if (type) progress.tally.add(type);
  progress.left = type ? Math.max(progress.left - type.price, 0) : 0;
  const packGoesOn = type !== undefined && packLeft > 0 && type.price <= progress.left;
  progress.pack = packGoesOn ? type : undefined;
  progress.packLeft = packGoesOn ? packLeft : 0;
}
