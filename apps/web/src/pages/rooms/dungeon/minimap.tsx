import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { messages } from "../messages.js";
import { type Dungeon, idOf } from "./dungeon.js";

/** The rooms around the player, as offsets east and south. */
const NEARBY = [-1, 0, 1].flatMap((down) => [-2, -1, 0, 1, 2].map((across) => ({ across, down })));

export function Minimap({ dungeon: { place, saved } }: { readonly dungeon: Dungeon }): ReactNode {
  const text = useText(messages);
  return (
    <div className="rooms-map" role="img" aria-label={text.map(saved.size)}>
      {NEARBY.map(({ across, down }) => {
        const id = idOf({ ...place, east: place.east + across, south: place.south + down });
        return <span key={id} data-visited={saved.has(id)} data-here={id === idOf(place)} />;
      })}
    </div>
  );
}
