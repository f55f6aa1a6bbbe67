import { hasOwn } from "@oddsmith/validation";
import { isAmount, reject } from "../guards.js";
import type { Profile } from "../profile/profile.js";
import type { Focus } from "./types.js";

/** The focus, or no hits if there is none yet. A `Map` or a list would read as no hits too. */
export function checkedFocus(focus: Focus | null | undefined): Focus {
  const given = focus ?? {};
  const isKeyed = typeof given === "object" && !(Symbol.iterator in given);
  return isKeyed ? given : reject(["focus"], "a plain object", given);
}

/** The recent hits on one target. */
export function hitsOn(focus: Focus, id: string): number {
  const hits = focus[id] ?? 0;
  if (isAmount(hits)) return hits;
  // An id such as `constructor` finds something inherited, which is never a number.
  return hasOwn(focus, id) ? reject(["focus", id], "a number of 0 or more", hits) : 0;
}

/** Returns the focus with one more hit on a target. Skip it for a miss, or a forced pick. */
export function recordHit(focus: Focus | undefined, id: string): Focus {
  if (typeof id !== "string") reject(["id"], "text", id);
  return { ...focus, [id]: hitsOn(checkedFocus(focus), id) + 1 };
}

/** Returns the focus that is left when a round or a phase ends, by the profile's decay. */
export function decayFocus(
  focus: Focus | undefined,
  profile: Profile,
  ended: "round" | "phase",
): Focus {
  if (ended !== "round" && ended !== "phase") reject(["ended"], '"round" or "phase"', ended);
  const setting = ended === "round" ? "roundDecay" : "phaseDecay";
  const decay = profile?.[setting];
  if (!isAmount(decay) || decay > 1) reject(["profile", setting], "a number from 0 to 1", decay);
  const before = checkedFocus(focus);
  const left = Object.keys(before).map((id) => [id, hitsOn(before, id) * (1 - decay)] as const);
  return Object.fromEntries(left.filter(([, hits]) => hits > 0));
}
