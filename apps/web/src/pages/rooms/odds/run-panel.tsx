import type { SpawnTable } from "@oddsmith/room-spawner";
import { formatMean, formatOdds } from "@oddsmith/samples/rooms";
import { type ReactNode, useMemo } from "react";
import { useJob } from "../../../state/jobs/use-job.js";
import { language, useText } from "../../../state/language.js";
import { Slider } from "../../../ui/fields.js";
import { AccuracyPill, JobBar } from "../../../ui/job-status.js";
import { Panel } from "../../../ui/page.js";
import { ScrollArea } from "../../../ui/scroll-area.js";
import { messages } from "../messages.js";
import { RUN_LENGTH } from "../setup.js";
import { startWorker } from "./start.js";

interface RunPanelProps {
  readonly table: SpawnTable;
  readonly rooms: number;
  readonly isHeld: boolean;
  onChange(rooms: number): void;
}

const LISTED = 100;

/** Each type's total over a run of rooms, and the wait for the first. */
export function RunPanel({ table, rooms, isHeld, onChange }: RunPanelProps): ReactNode {
  const text = useText(messages).run;
  const locale = language.use();
  const job = useJob(
    startWorker,
    "run",
    useMemo(() => ({ table, rooms }), [table, rooms]),
    { isHeld },
  );
  const odds = job.last?.answer;
  const pill = odds && <AccuracyPill accuracy={odds} isStale={!job.answer} />;

  return (
    <Panel verb="predict" title={text.title} actions={pill}>
      <Slider label={text.rooms} value={rooms} onChange={onChange} {...RUN_LENGTH} />
      {odds && (
        <ScrollArea label={text.table} className="rooms-run small">
          <table>
            <thead>
              <tr>
                <th>{text.type}</th>
                {text.columns.map((title) => (
                  <th key={title} className="numeric">
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {Object.entries(odds.types)
                .slice(0, LISTED)
                .map(([name, { wait, atLeastOne, ...total }]) => (
                  <tr key={name}>
                    <th scope="row">{name}</th>
                    <td className="numeric">{formatMean(total, locale)}</td>
                    <td className="numeric">{formatOdds(atLeastOne, odds, locale)}</td>
                    <td className="numeric">
                      {wait?.p50 ? [wait.p50, wait.p90 ?? "–", wait.p99 ?? "–"].join(" · ") : "–"}
                    </td>
                  </tr>
                ))}
            </tbody>
          </table>
        </ScrollArea>
      )}
      <JobBar job={job}>{text.meaning}</JobBar>
    </Panel>
  );
}
