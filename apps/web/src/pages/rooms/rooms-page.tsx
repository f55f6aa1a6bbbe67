import { type ReactNode, useDeferredValue, useMemo } from "react";
import { useLink } from "../../state/document/use-link.js";
import { useJob } from "../../state/jobs/use-job.js";
import { useText } from "../../state/language.js";
import { latestText } from "../../state/text/written.js";
import { CodeSample } from "../../ui/code-sample.js";
import { DocumentBar } from "../../ui/document/document-bar.js";
import { CopyLink, LinkNotice } from "../../ui/document/link-controls.js";
import { download } from "../../ui/download.js";
import { TextField } from "../../ui/fields.js";
import { Page } from "../../ui/page.js";
import { PlayPanels } from "./dungeon/play-panels.js";
import { messages } from "./messages.js";
import { OddsPanel } from "./odds/odds-panel.js";
import { RunPanel } from "./odds/run-panel.js";
import { startWorker } from "./odds/start.js";
import { SweepPanel } from "./odds/sweep-panel.js";
import sample from "./sample.ts?raw";
import { type Setup, setupKind, useSetup } from "./setup.js";
import { TablePanel } from "./table/table-panel.js";
import { TextPanel } from "./table/text-panel.js";
import "./rooms.css";

export default function RoomsPage(): ReactNode {
  const text = useText(messages);
  const [{ table: written, seed, rooms, sweep }, kept] = useSetup();
  const link = useLink(kept, setupKind);
  const change = (changes: Partial<Setup>): void => kept.edit((old) => ({ ...old, ...changes }));
  const { value: table, text: source } = written;
  const job = useJob(
    startWorker,
    "room",
    useMemo(() => ({ table, text: source }), [table, source]),
  );
  const odds = job.answer?.odds;
  const isHeld = job.status === "running";

  const actions = (
    <div className="rooms-seed">
      <TextField label={text.seed} value={seed} onChange={(next) => change({ seed: next })} />
      <CopyLink link={link} />
    </div>
  );
  return (
    <Page title={text.title} lead={text.lead} packages={["room-spawner"]} actions={actions}>
      <LinkNotice link={link} />
      <PlayPanels table={useDeferredValue(table)} seed={seed} odds={odds} />
      <div className="columns">
        <TablePanel written={written} onChange={(next) => change({ table: next })} />
        <TextPanel table={written} findings={job.answer?.problems} kept={kept} />
      </div>
      <OddsPanel job={job} />
      <div className="columns">
        <SweepPanel {...{ table, sweep, isHeld }} onChange={(next) => change({ sweep: next })} />
        <RunPanel {...{ table, rooms, isHeld }} onChange={(next) => change({ rooms: next })} />
      </div>
      <CodeSample
        source={sample}
        prints={odds && `${odds.capHitChance.toFixed(3)} ${odds.count.mean.toFixed(2)}`}
      />
      <DocumentBar kept={kept} onDownload={() => download("table.yaml", latestText(written))} />
    </Page>
  );
}
