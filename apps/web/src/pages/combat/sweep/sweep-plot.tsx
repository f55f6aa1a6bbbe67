import { areaY, dot, gridY, lineY, type PlotOptions, ruleY } from "@observablehq/plot";
import { type ReactNode, useMemo } from "react";
import { useFormat, useText } from "../../../state/language.js";
import { Legend, seriesColor } from "../../../ui/figures.js";
import { PlotFigure } from "../../../ui/plot-figure.js";
import { combatMessages } from "../messages.js";
import type { Answer } from "./worker.js";

interface SweepPlotProps {
  readonly answer: Answer;
  readonly knobLabel: string;
}

/** A line for each hero, a band where it was sampled, and a dot where it meets the goal. */
export default function SweepPlot({ answer, knobLabel }: SweepPlotProps): ReactNode {
  const text = useText(combatMessages).sweep;
  const format = useFormat();
  const options = useMemo((): PlotOptions & { height: number } => {
    const { points, tuning, question } = answer;
    const rows = question.party.targets.flatMap(({ playerId }, index) =>
      points.map(({ value, shares, errorBounds }) => {
        const share = shares[playerId] ?? 0;
        const margin = errorBounds[playerId] ?? 0;
        return {
          value,
          share,
          low: share - margin,
          high: share + margin,
          color: seriesColor(index),
        };
      }),
    );
    const goalColor = seriesColor(question.hero);
    const isSampled = points.some(({ method }) => method === "sampled");
    return {
      height: 250,
      marginBottom: 40,
      marginLeft: 44,
      x: {
        label: knobLabel,
        labelAnchor: "center",
        labelArrow: "none",
        tickFormat: (value: number) => format.number(value, 2),
      },
      y: {
        label: null,
        zero: true,
        nice: true,
        ticks: 5,
        tickSize: 0,
        tickFormat: (share: number) => format.chance(share, 0),
      },
      color: { type: "identity" },
      marks: [
        gridY({ ticks: 5 }),
        ruleY([question.goal / 100], { stroke: goalColor, strokeDasharray: "4 4" }),
        isSampled
          ? areaY(rows, { x: "value", y1: "low", y2: "high", fill: "color", fillOpacity: 0.25 })
          : null,
        lineY(rows, { x: "value", y: "share", stroke: "color", strokeWidth: 2.5 }),
        dot([tuning], {
          x: "value",
          y: "share",
          r: 6,
          strokeWidth: 2.5,
          stroke: goalColor,
          fill: "var(--card)",
        }),
      ],
    };
  }, [answer, knobLabel, format]);

  const heroes = answer.question.party.targets;
  return (
    <>
      <Legend
        items={heroes.map(({ playerId }, index) => ({
          label: playerId,
          color: seriesColor(index),
        }))}
      />
      <PlotFigure label={text.plot(knobLabel)} options={options} />
    </>
  );
}
