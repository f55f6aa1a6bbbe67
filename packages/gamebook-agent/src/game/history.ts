import type { DecisionEvent, GameEvent } from "../engine/events.js";

export function isDecision(event: GameEvent): event is DecisionEvent {
  return event.kind === "choice_made" || event.kind === "choice_refused";
}

/** A turn's events, with the player's reason on its decision. */
export function withReason(events: readonly GameEvent[], reason: unknown): readonly GameEvent[] {
  if (typeof reason !== "string") return events;
  return events.map((event) => (isDecision(event) ? { ...event, reason } : event));
}

/** Where the last event that passes a test stands, or -1. */
export function lastIndexIn(
  history: readonly GameEvent[],
  test: (event: GameEvent) => boolean,
): number {
  let index = history.length - 1;
  while (index >= 0 && !test(history[index] as GameEvent)) index -= 1;
  return index;
}

export function pagesIn(events: readonly GameEvent[]): string[] {
  return events.flatMap((event) => (event.kind === "page_entered" ? event.page : []));
}

/**
 * Gives an object a field that is worked out when it is first read. Copying the history at every
 * turn would make a game's time grow with the square of its length.
 */
export function defineLazily<Target extends object, Key extends string, Value>(
  target: Target,
  key: Key,
  compute: () => Value,
): Target & Readonly<Record<Key, Value>> {
  let value: Value | undefined;
  const get = (): Value => {
    value ??= compute();
    return value;
  };
  return Object.defineProperty(target, key, { get, enumerable: true }) as Target &
    Record<Key, Value>;
}
