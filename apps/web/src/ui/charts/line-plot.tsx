import { dot, gridY, lineY, type PlotOptions, ruleX, ruleY } from "@observablehq/plot";
import { type ReactNode, useMemo } from "react";
import { useFormat } from "../../state/language.js";
import { PlotFigure } from "./plot-figure.js";

export interface Point {
  readonly x: number;
  readonly y: number;
  /** How far off a sampled value may be. */
  readonly margin?: number;
}

export interface Series {
  readonly label: string;
  readonly color: string;
  readonly points: readonly Point[];
}

/** What a line chart draws. Memoize it: a new object draws the chart again. */
export interface Lines {
  readonly series: readonly Series[];
  readonly xLabel: string;
  readonly unit: "chance" | "number";
  /** A level to aim for, and a point to ring, in one color. */
  readonly goal?: { readonly y: number; readonly at: Point; readonly color: string };
}

export interface LinePlotProps {
  /** What it shows, for those who cannot see it. */
  readonly label: string;
  readonly lines: Lines;
}

/** A line for each series, with an error bar at each point that was sampled, and at no other. */
export default function LinePlot({ label, lines }: LinePlotProps): ReactNode {
  const format = useFormat();
  const options = useMemo((): PlotOptions & { height: number } => {
    const { series, xLabel, unit, goal } = lines;
    const top = unit === "chance" ? 1 : Infinity;
    const rows = series.flatMap(({ color, points }, z) =>
      points.map(({ x, y, margin = 0 }) => {
        return { x, y, z, color, low: Math.max(y - margin, 0), high: Math.min(y + margin, top) };
      }),
    );
    const sampled = rows.filter(({ low, high }) => high > low);
    const number = (value: number): string => format.number(value, 2);
    const tickFormat = unit === "chance" ? (share: number) => format.chance(share, 0) : number;
    return {
      height: 230,
      marginBottom: 40,
      marginLeft: 44,
      x: { label: xLabel, labelAnchor: "center", labelArrow: "none", tickFormat: number },
      y: { label: null, zero: true, nice: true, ticks: 5, tickSize: 0, tickFormat },
      color: { type: "identity" },
      marks: [
        gridY({ ticks: 5 }),
        goal && ruleY([goal.y], { stroke: goal.color, strokeDasharray: "4 4" }),
        ruleX(sampled, {
          x: "x",
          y1: "low",
          y2: "high",
          stroke: "color",
          ariaLabel: () => "error",
        }),
        lineY(rows, { x: "x", y: "y", z: "z", stroke: "color", strokeWidth: 2.5 }),
        goal &&
          dot([goal.at], {
            x: "x",
            y: "y",
            r: 6,
            strokeWidth: 2.5,
            stroke: goal.color,
            fill: "var(--card)",
          }),
      ],
    };
  }, [lines, format]);
  return <PlotFigure label={label} options={options} />;
}
