import { formatEvent } from "@oddsmith/room-spawner";
import { useEffect, useMemo, useState } from "react";
import { createDungeon, type Dungeon } from "./dungeon.js";
import { linesOf } from "./log-lines.js";
import type { Setup } from "./setup.js";

/** A dungeon that starts again when its setup changes, and logs each step to the console. */
export function useDungeon(setup: Setup): [Dungeon, (next: Dungeon) => void] {
  const fresh = useMemo(() => createDungeon(setup), [setup]);
  const [played, setPlayed] = useState({ from: fresh, dungeon: fresh });
  const dungeon = played.from === fresh ? played.dungeon : fresh;

  const [latest] = dungeon.log;
  useEffect(() => {
    for (const { text } of latest ? linesOf(latest, formatEvent) : []) console.log(text);
  }, [latest]);

  return [dungeon, (next) => setPlayed({ from: fresh, dungeon: next })];
}
