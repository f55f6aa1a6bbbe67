import { isWide, type Place } from "@oddsmith/tactic";

/** Cells that ask much the same of a player. */
export type PositionGroup =
  | "keeper"
  | "center_back"
  | "wide_back"
  | "central_midfielder"
  | "attacking_midfielder"
  | "winger"
  | "striker";

export const POSITION_GROUPS: readonly PositionGroup[] = [
  "keeper",
  "center_back",
  "wide_back",
  "central_midfielder",
  "attacking_midfielder",
  "winger",
  "striker",
];

export const DEFENDERS: readonly PositionGroup[] = ["center_back", "wide_back"];
export const ATTACKERS: readonly PositionGroup[] = ["attacking_midfielder", "winger", "striker"];

export function groupOf(place: Place): PositionGroup {
  if (place.band === "GK") return "keeper";
  if (place.sector === "def") return isWide(place) ? "wide_back" : "center_back";
  if (isWide(place)) return "winger";
  if (place.band === "ST") return "striker";
  return place.band === "AM" ? "attacking_midfielder" : "central_midfielder";
}
