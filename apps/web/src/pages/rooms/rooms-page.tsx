import type { SpawnTable } from "@oddsmith/room-spawner";
import { type ReactNode, useCallback, useDeferredValue } from "react";
import { useText } from "../../state/language.js";
import { useDebounced } from "../../state/use-debounced.js";
import { useLinkedState } from "../../state/use-linked-state.js";
import { useWorkerAnswer } from "../../state/use-worker-answer.js";
import { CodeSample } from "../../ui/code-sample.js";
import { TextField } from "../../ui/fields.js";
import { CopyLink, LinkNotice } from "../../ui/link-controls.js";
import { Page } from "../../ui/page.js";
import { DungeonPanel } from "./dungeon-panel.js";
import { LogPanel } from "./log-panel.js";
import { messages } from "./messages.js";
import type { Forecast } from "./odds.worker.js";
import { OddsPanel } from "./odds-panel.js";
import sample from "./sample.ts?raw";
import { EXAMPLE, loadSetup } from "./setup.js";
import { TablePanel } from "./table-panel.js";
import { useDungeon } from "./use-dungeon.js";
import "./rooms.css";
import "./stage.css";

const EDIT_DELAY = 80;

const startWorker = (): Worker =>
  new Worker(new URL("./odds.worker.ts", import.meta.url), { type: "module" });

export default function RoomsPage(): ReactNode {
  const text = useText(messages);
  const linked = useLinkedState(EXAMPLE, loadSetup);
  const { value: setup, set } = linked;
  const [dungeon, setDungeon] = useDungeon(useDeferredValue(setup));
  const settledTable = useDebounced(setup.table, EDIT_DELAY);
  const { latest, asked } = useWorkerAnswer<SpawnTable, Forecast>(startWorker, settledTable);
  const isStale = asked !== setup.table;
  const setTable = useCallback((table: SpawnTable) => set((old) => ({ ...old, table })), [set]);

  const actions = (
    <div className="rooms-seed">
      <TextField
        label={text.seed}
        value={setup.seed}
        onChange={(seed) => set({ ...setup, seed })}
      />
      <CopyLink linked={linked} />
    </div>
  );
  return (
    <Page title={text.title} lead={text.lead} packages={["room-spawner"]} actions={actions}>
      <LinkNotice linked={linked} />
      <div className="rooms-play">
        <DungeonPanel dungeon={dungeon} onChange={setDungeon} />
        <LogPanel dungeon={dungeon} odds={isStale ? undefined : latest?.value?.odds} />
      </div>
      <div className="columns">
        <TablePanel table={setup.table} onChange={setTable} />
        <OddsPanel table={asked} forecast={latest?.value} error={latest?.error} isStale={isStale} />
      </div>
      <CodeSample source={sample} />
    </Page>
  );
}
