import { areaY, dot, gridY, lineY, ruleY } from "@observablehq/plot";
import type { Familiarity } from "@oddsmith/tactics-familiarity";
import { type ReactNode, useMemo } from "react";
import { useFormat, useText } from "../../../state/language.js";
import { PlotFigure } from "../../../ui/plot-figure.js";
import { messages } from "../messages.js";

interface CurvePlotProps {
  /** From now, and then after each match or day. */
  readonly steps: readonly Familiarity[];
  readonly stepsLabel: string;
  readonly goal: number;
}

const COLOR = "var(--predict)";

export default function CurvePlot({ steps, stepsLabel, goal }: CurvePlotProps): ReactNode {
  const text = useText(messages);
  const format = useFormat();
  const options = useMemo(() => {
    const levels = steps.map(({ overall }) => overall);
    return {
      height: 190,
      marginLeft: 42,
      marginBottom: 36,
      x: { label: stepsLabel, labelArrow: false, ticks: 5 },
      y: {
        domain: [0, 1],
        ticks: 4,
        tickSize: 0,
        tickFormat: (level: number) => format.chance(level, 0),
      },
      marks: [
        gridY({ ticks: 4 }),
        areaY(levels, { fill: COLOR, fillOpacity: 0.12 }),
        ruleY([goal], { strokeDasharray: "3 4" }),
        lineY(levels, { stroke: COLOR, strokeWidth: 2.5 }),
        dot(levels.slice(0, 1), { x: () => 0, y: (level) => level, r: 4.5, fill: COLOR }),
      ],
    };
  }, [steps, stepsLabel, goal, format]);
  const levelAt = (index: number): string => format.chance(steps.at(index)?.overall ?? 0, 0);
  return <PlotFigure label={text.curveLabel(levelAt(0), levelAt(-1))} options={options} />;
}
