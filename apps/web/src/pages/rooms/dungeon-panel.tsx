import { loadDocument } from "@oddsmith/documents";
import { parseJson } from "@oddsmith/documents/json";
import { capStatus, loadRoom } from "@oddsmith/room-spawner";
import { oldRoom } from "@oddsmith/samples/rooms";
import { type ReactNode, useRef, useState } from "react";
import { useText } from "../../state/language.js";
import { Button } from "../../ui/button.js";
import { FileButton } from "../../ui/file-button.js";
import { Panel } from "../../ui/page.js";
import { DebugPanel } from "./debug-panel.js";
import { type Dungeon, FORCED_PHANTOMS, forcePhantoms, loadSave, PHANTOM } from "./dungeon.js";
import { messages } from "./messages.js";
import { Minimap } from "./minimap.js";
import { RoomStage } from "./room-stage.js";
import { LIMITS, refuseAbove } from "./setup.js";
import { useShortcuts } from "./use-shortcuts.js";

interface DungeonPanelProps {
  readonly dungeon: Dungeon;
  onChange(dungeon: Dungeon): void;
}

function phantomCount({ room, table }: Dungeon): string {
  const cap = capStatus(room, table).find(({ name }) => name === PHANTOM);
  if (cap) return `${cap.living}/${cap.limit}`;
  return String(room.enemies.filter(({ type, dead }) => type === PHANTOM && !dead).length);
}

function whyNoSummons({ room, table }: Dungeon): "noPhantom" | "crowded" | undefined {
  if (!Object.hasOwn(table.types, PHANTOM)) return "noPhantom";
  return room.enemies.length + FORCED_PHANTOMS > LIMITS.enemies ? "crowded" : undefined;
}

export function DungeonPanel({ dungeon, onChange }: DungeonPanelProps): ReactNode {
  const text = useText(messages);
  const [isDebugging, setDebugging] = useState(false);
  const debugButton = useRef<HTMLButtonElement>(null);
  const obstacle = whyNoSummons(dungeon);

  const summon = (): void => {
    if (!obstacle) onChange(forcePhantoms(dungeon));
  };
  const toggleDebug = (): void => {
    if (document.activeElement?.closest(".rooms-trapdoor, .rooms-debug"))
      debugButton.current?.focus();
    setDebugging(!isDebugging);
  };
  const openSave = (json: string): void => {
    refuseAbove("characters", json.length);
    const save = loadDocument(parseJson(json), loadRoom);
    refuseAbove("enemies", save.enemies.length);
    onChange(loadSave(dungeon, save));
  };
  useShortcuts({ t: summon, p: toggleDebug });

  const status = (
    <>
      <output className="rooms-counter">{text.counter(phantomCount(dungeon))}</output>
      <Minimap dungeon={dungeon} />
    </>
  );
  return (
    <Panel verb="run" title={text.dungeon} actions={status}>
      <RoomStage dungeon={dungeon} hasTrapdoor={isDebugging} onChange={onChange} />
      <div className="row">
        <Button
          variant="primary"
          aria-keyshortcuts="T"
          aria-disabled={Boolean(obstacle)}
          onClick={summon}
        >
          <kbd>T</kbd> {text.force}
        </Button>
        <Button
          ref={debugButton}
          aria-keyshortcuts="P"
          aria-expanded={isDebugging}
          onClick={toggleDebug}
        >
          <kbd>P</kbd> {text.debug}
        </Button>
        <Button onClick={() => onChange(loadSave(dungeon, oldRoom))}>{text.oldSave}</Button>
        <FileButton label={text.openSave} accept=".json" onOpen={openSave} />
      </div>
      {isDebugging && <DebugPanel dungeon={dungeon} />}
      <p className="muted small">{text[obstacle ?? "hint"]}</p>
    </Panel>
  );
}
