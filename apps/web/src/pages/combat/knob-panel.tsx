import type { Accuracy } from "@oddsmith/analysis";
import type { ReactNode } from "react";
import type { Job } from "../../state/jobs/use-job.js";
import { LineChart } from "../../ui/charts/line-chart.js";
import type { Lines } from "../../ui/charts/line-plot.js";
import { AccuracyPill, JobBar } from "../../ui/job-status.js";
import { Panel } from "../../ui/page.js";

interface KnobPanelProps {
  readonly title: string;
  readonly job: Job<unknown, { readonly tuning: Accuracy }>;
  readonly chartLabel: string;
  readonly lines: Lines | undefined;
  /** What stands under the chart once the work is done. */
  readonly note: string;
  /** The controls, and the value that they find. */
  readonly children: ReactNode;
}

/** A value that is tuned to a goal, beside a chart of the odds around it. */
export function KnobPanel({
  title,
  job,
  chartLabel,
  lines,
  note,
  children,
}: KnobPanelProps): ReactNode {
  const { last, answer } = job;
  const pill = last && <AccuracyPill accuracy={last.answer.tuning} isStale={!answer} />;
  return (
    <Panel verb="predict" title={title} actions={pill}>
      <div className="combat-sweep">
        <div className="stack">{children}</div>
        <LineChart label={chartLabel} lines={lines} />
      </div>
      <JobBar job={job}>{note}</JobBar>
    </Panel>
  );
}
