import { formatEvent, type SpawnTable } from "@oddsmith/room-spawner";
import { useEffect, useMemo, useState } from "react";
import { type Attempt, attempt } from "../../../state/attempt.js";
import { createDungeon, type Dungeon } from "./dungeon.js";
import { linesOf } from "./log-lines.js";

/** Takes a step. One that the table refuses leaves the dungeon as it was. */
export type Play = (step: (dungeon: Dungeon) => Dungeon) => void;

interface Walk {
  readonly dungeon: Dungeon | undefined;
  /** Why there is no dungeon, or why the last step was not taken. */
  readonly error: string | undefined;
  readonly play: Play;
}

/** A dungeon that starts again when its table or seed changes, and logs each step to the console. */
export function useDungeon(table: SpawnTable, seed: string): Walk {
  const fresh = useMemo(() => attempt(() => createDungeon(table, seed)), [table, seed]);
  const [played, setPlayed] = useState<{
    from: Attempt<Dungeon>;
    value?: Dungeon;
    error?: string;
  }>();
  const { value: dungeon, error } = played?.from === fresh ? played : fresh;

  const latest = dungeon?.log[0];
  useEffect(() => {
    for (const { text } of latest ? linesOf(latest, formatEvent) : []) console.log(text);
  }, [latest]);

  const play: Play = (step) => {
    if (dungeon) setPlayed({ from: fresh, value: dungeon, ...attempt(() => step(dungeon)) });
  };
  return { dungeon, error, play };
}
