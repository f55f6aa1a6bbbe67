// A player as a row of the party's form, and a row's edits as patches to the text.
import type { Encounter, Player } from "@oddsmith/combat-ai/encounter";
import { own } from "@oddsmith/validation";
import type { Patch } from "../../../state/text/yaml.js";
import type { StatName } from "./ranges.js";

export const STATUSES = ["normal", "taunting", "untargetable", "fled"] as const;

export interface Member extends Readonly<Record<StatName, number>> {
  readonly name: string;
  readonly line: "front" | "back";
  readonly status: (typeof STATUSES)[number];
}

const FLAGS = { taunting: "taunting", untargetable: "untargetable", fled: "hasFled" } as const;

export function membersOf({ players, recentTargets }: Encounter): Member[] {
  return players.map((player) => {
    const { playerId: name, monster, line = "front", distance = 0 } = player;
    const { def, hp, hpMax } = monster;
    const status = STATUSES.find((each) => each !== "normal" && player[FLAGS[each]]) ?? "normal";
    return { name, def, hp, hpMax, hits: own(recentTargets, name) ?? 0, distance, line, status };
  });
}

/** The fields of a player that a status sets, and leaves undefined those that it clears. */
export function flagsOf(status: Member["status"]): Partial<Player> {
  const entries = Object.entries(FLAGS).map(([name, flag]) => [flag, name === status || undefined]);
  return Object.fromEntries(entries);
}

/** A battle's `recentTargets`, unless nobody has been hit. */
export function hitsOf(
  members: readonly Pick<Member, "name" | "hits">[],
): Encounter["recentTargets"] | undefined {
  const taken = members.filter(({ hits }) => hits > 0).map(({ name, hits }) => [name, hits]);
  return taken.length > 0 ? Object.fromEntries(taken) : undefined;
}

/** Hits stand apart from the players and go by name, so they follow a rename or a removal. */
export function hitPatches({ recentTargets }: Encounter, after: readonly Member[]): Patch[] {
  const hits = hitsOf(after);
  return JSON.stringify(hits ?? {}) === JSON.stringify(recentTargets)
    ? []
    : [[["recentTargets"], hits]];
}

export function patchesFor(place: number, changes: Partial<Member>): Patch[] {
  const at = (...path: string[]) => ["players", place, ...path];
  return Object.entries(changes).flatMap(([key, value]): Patch[] => {
    if (key === "name") return [[at("playerId"), value]];
    if (key === "hits") return [];
    if (key === "line" || key === "distance") return [[at(key), value]];
    if (key !== "status") return [[at("monster", key), value]];
    return Object.entries(flagsOf(value as Member["status"])).map(([flag, on]) => [at(flag), on]);
  });
}
