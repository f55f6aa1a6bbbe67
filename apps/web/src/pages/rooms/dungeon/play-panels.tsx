import type { RoomOdds, SpawnTable } from "@oddsmith/room-spawner";
import { memo, type ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { Notice } from "../../../ui/notice.js";
import { messages } from "../messages.js";
import { DungeonPanel } from "./dungeon-panel.js";
import { LogPanel } from "./log-panel.js";
import { useDungeon } from "./use-dungeon.js";
import "./stage.css";

interface PlayPanelsProps {
  readonly table: SpawnTable;
  readonly seed: string;
  readonly odds: RoomOdds | undefined;
}

export const PlayPanels: (props: PlayPanelsProps) => ReactNode = memo(
  ({ table, seed, odds }: PlayPanelsProps) => {
    const text = useText(messages);
    const { dungeon, error, play } = useDungeon(table, seed);
    return (
      <>
        {error && <Notice tone="warn" title={text.noRoom} detail={error} />}
        {dungeon && (
          <div className="rooms-play">
            <DungeonPanel dungeon={dungeon} play={play} />
            <LogPanel dungeon={dungeon} odds={odds} />
          </div>
        )}
      </>
    );
  },
);
