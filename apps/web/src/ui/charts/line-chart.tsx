import { lazy, type ReactNode, Suspense } from "react";
import { Legend } from "../figures.js";
import type { Lines } from "./line-plot.js";

// The plotting library weighs more than the rest of a page, so the first screen does not wait for it.
const LinePlot = lazy(() => import("./line-plot.js"));

interface LineChartProps {
  readonly label: string;
  /** Until they are known, the chart holds its place. */
  readonly lines: Lines | undefined;
}

export function LineChart({ label, lines }: LineChartProps): ReactNode {
  return (
    <div className="stack line-chart">
      {lines && lines.series.length > 1 && <Legend items={lines.series} />}
      <Suspense>{lines && <LinePlot label={label} lines={lines} />}</Suspense>
    </div>
  );
}
