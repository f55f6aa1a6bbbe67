import type { SpawnTable, SweepPoint } from "@oddsmith/room-spawner";
import { type ReactNode, useMemo } from "react";
import { useJob } from "../../../state/jobs/use-job.js";
import { useText } from "../../../state/language.js";
import { LineChart } from "../../../ui/charts/line-chart.js";
import type { Lines } from "../../../ui/charts/line-plot.js";
import { NumberField, SelectField } from "../../../ui/fields.js";
import { AccuracyPill, JobBar } from "../../../ui/job-status.js";
import { Panel } from "../../../ui/page.js";
import { LIMITS } from "../limits.js";
import { messages } from "../messages.js";
import type { SweepSetup } from "../setup.js";
import { colorOf } from "../sprite.js";
import { startWorker } from "./start.js";

interface SweepPanelProps {
  readonly table: SpawnTable;
  readonly sweep: SweepSetup;
  readonly isHeld: boolean;
  onChange(sweep: SweepSetup): void;
}

const BOUNDS = { min: -LIMITS.amount, max: LIMITS.amount };

function linesOf(table: SpawnTable, xLabel: string, points: readonly SweepPoint[]): Lines {
  const series = Object.keys(table.types)
    .slice(0, LIMITS.types)
    .map((name) => ({
      label: name,
      color: colorOf(name, table),
      points: points.map(({ value, types }) => ({
        x: value,
        y: types[name]?.mean ?? 0,
        margin: types[name]?.meanErrorBound,
      })),
    }));
  return { series, xLabel, unit: "number" };
}

/** What lives at each depth, or at each value of another var. */
export function SweepPanel({ table, sweep, isHeld, onChange }: SweepPanelProps): ReactNode {
  const text = useText(messages).sweep;
  const names = Object.keys(table.vars ?? {}).filter(
    (name) => typeof table.vars?.[name] === "number",
  );
  const vary = names.includes(sweep.vary) ? sweep.vary : names[0];
  const question = useMemo(
    () => (vary === undefined ? undefined : { ...sweep, vary, table }),
    [sweep, vary, table],
  );
  const job = useJob(startWorker, "sweep", question, { isHeld });
  const { last } = job;
  const lines = useMemo(
    () => last && linesOf(last.question.table, last.question.vary, last.answer),
    [last],
  );
  if (vary === undefined) {
    return (
      <Panel verb="predict" title={text.title}>
        <p className="muted">{text.noVars}</p>
      </Panel>
    );
  }

  const roughest = last?.answer.reduce((a, b) => (b.errorBound > a.errorBound ? b : a));
  const pill = roughest && <AccuracyPill accuracy={roughest} isStale={!job.answer} />;
  return (
    <Panel verb="predict" title={text.title} actions={pill}>
      <div className="fields rooms-sweep-fields">
        <SelectField
          label={text.vary}
          value={vary}
          options={names.map((value) => ({ value, label: value }))}
          onChange={(name) => onChange({ ...sweep, vary: name })}
        />
        <NumberField
          label={text.from}
          value={sweep.from}
          onChange={(from) => onChange({ ...sweep, from })}
          {...BOUNDS}
        />
        <NumberField
          label={text.to}
          value={sweep.to}
          onChange={(to) => onChange({ ...sweep, to })}
          {...BOUNDS}
        />
      </div>
      <LineChart label={text.plot(vary)} lines={lines} />
      <JobBar job={job}>{text.plot(vary)}</JobBar>
    </Panel>
  );
}
