import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { downloadJson } from "../../../ui/download.js";
import { messages } from "../messages.js";
import { type Dungeon, idOf } from "./dungeon.js";

/** What a developer would want to know of the current room. */
export function DebugPanel({ dungeon: { place, room } }: { readonly dungeon: Dungeon }): ReactNode {
  const text = useText(messages);
  const dead = room.enemies.filter((enemy) => enemy.dead).length;
  const words = room.spawner?.rng.map((word) => (word >>> 0).toString(16).padStart(8, "0"));
  const rows = [
    [text.debugRows.room, idOf(place)],
    [text.debugRows.living, room.enemies.length - dead],
    [text.debugRows.dead, dead],
    [text.debugRows.generator, words?.join(" ")],
  ];
  return (
    <section className="rooms-debug well row spread" aria-label={text.debugPanel}>
      <dl>
        {rows.map(([term, value]) => (
          <div key={term}>
            <dt className="muted">{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Button onClick={() => downloadJson("room.json", room)}>{text.downloadSave}</Button>
    </section>
  );
}
