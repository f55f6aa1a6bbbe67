import { printable } from "@oddsmith/validation";
import type { RoomEvent } from "./events.js";
import type { CapStatus } from "./types.js";

/** Options of `formatEvent`. */
export interface FormatOptions {
  /** Starts the line with `DEBUG:`, for spawns that a developer forced. */
  readonly debug?: boolean;
}

type EventOf<Kind> = Extract<RoomEvent, { kind: Kind }>;

const UNPLACED = {
  no_free_tile: "no tile is free",
  out_of_attempts: "no free spot was found",
} as const;

const SHORT = {
  all_capped: "the caps leave nothing to spawn",
  nothing_affordable: "nothing is cheap enough",
} as const;

/** A cap as "2 of 2". */
export function formatCapStatus({ living, limit }: CapStatus): string {
  return `${living} of ${limit}`;
}

/** An event as one English log line, safe to print to a terminal. */
export function formatEvent(event: RoomEvent, { debug = false }: FormatOptions = {}): string {
  return printable(`${debug ? "DEBUG: " : ""}${describe(event)}`).replaceAll("\n", " ");
}

function describe(event: RoomEvent): string {
  switch (event.kind) {
    case "spawned":
      return `Spawned ${event.type} #${event.index} (${event.reason}).`;
    case "blocked":
      return describeBlock(event);
    case "unplaced":
      return `${capitalize(event.type)} left out - ${UNPLACED[event.reason]}.`;
    case "ended_short":
      return `Room ends ${event.left} short - ${SHORT[event.reason]}.`;
    case "filled":
      return describeRoom(event);
    case "converted":
      return `${capitalize(event.from)} #${event.index} converted to ${event.type} - ${reached(event.cap)}.`;
    case "over_cap":
      return `${capitalize(event.type)} #${event.index} kept - ${reached(event.cap)}, but no replacement has room.`;
    case "unknown_type":
      return describeStranger(event);
  }
}

function describeBlock({ type, reason, request, cap, replacement }: EventOf<"blocked">): string {
  const subject = `${capitalize(type)} ${reason === "summoned" ? request : "spawn"}`;
  const outcome = replacement === null ? "Nothing replaces it" : `Spawning ${replacement} instead`;
  return `${subject} blocked - ${reached(cap)}. ${outcome}.`;
}

function describeStranger({ index, type, suggestion }: EventOf<"unknown_type">): string {
  const hint = suggestion ? ` Did you mean "${suggestion}"?` : "";
  return `Enemy #${index} kept - its type "${type}" is not in the table.${hint}`;
}

/** The line keeps one shape for any number, so that logs can be searched. */
function describeRoom({ count, caps }: EventOf<"filled">): string {
  const counts = caps.map(
    ({ kind, name, living, limit }) =>
      `${living} ${kind === "type" ? plural(name) : name}, limit: ${limit}`,
  );
  return `Spawned ${count} enemies in room${counts.length > 0 ? ` (${counts.join("; ")})` : ""}`;
}

function reached({ kind, name }: CapStatus): string {
  return kind === "group" ? `${name} limit reached` : "limit reached";
}

function capitalize(name: string): string {
  return name.replace(/^./u, (initial) => initial.toUpperCase());
}

function plural(name: string): string {
  if (/[^aeiou]y$/.test(name)) return `${name.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh)$/.test(name) ? `${name}es` : `${name}s`;
}
