import { areaY, dot, gridY, lineY, ruleY } from "@observablehq/plot";
import { type Forecast, forecastFamiliarity, timeToLevel } from "@oddsmith/tactics-familiarity";
import { memo, type ReactNode, useMemo, useState } from "react";
import { useFormat, useText } from "../../../state/language.js";
import { useDebounced } from "../../../state/use-debounced.js";
import { Segmented } from "../../../ui/fields.js";
import { Stats } from "../../../ui/figures.js";
import { Panel } from "../../../ui/page.js";
import { PlotFigure } from "../../../ui/plot-figure.js";
import type { Analysis } from "../analysis/use-analysis.js";
import { messages } from "../messages.js";

interface CurvePanelProps {
  readonly analysis: Analysis;
  readonly facility: number;
}

const GOAL = 0.9;
const WAYS = ["matches", "trainingDays"] as const;
const COLOR = "var(--predict)";

function Curve({ analysis, facility }: CurvePanelProps): ReactNode {
  const text = useText(messages);
  const format = useFormat();
  const [way, setWay] = useState<keyof Forecast>("matches");
  // A beat after the pills, so that the two never share a task.
  const settled = useDebounced(
    useMemo(() => ({ ...analysis, facility }), [analysis, facility]),
    50,
  );
  const { forecast, time } = useMemo(() => {
    const { club, draft, facility } = settled;
    return {
      forecast: forecastFamiliarity(club, draft, { facility }),
      time: timeToLevel(club, draft, GOAL, { facility }),
    };
  }, [settled]);

  const levels = useMemo(() => forecast[way].map(({ overall }) => overall), [forecast, way]);
  const options = useMemo(
    () => ({
      height: 190,
      marginLeft: 42,
      marginBottom: 36,
      x: { label: text.ways[way], labelArrow: false, ticks: 5 },
      y: {
        domain: [0, 1],
        ticks: 4,
        tickSize: 0,
        tickFormat: (level: number) => format.chance(level, 0),
      },
      marks: [
        gridY({ ticks: 4 }),
        areaY(levels, { fill: COLOR, fillOpacity: 0.12 }),
        ruleY([GOAL], { strokeDasharray: "3 4" }),
        lineY(levels, { stroke: COLOR, strokeWidth: 2.5 }),
        dot(levels.slice(0, 1), { x: () => 0, y: (level) => level, r: 4.5, fill: COLOR }),
      ],
    }),
    [levels, way, text, format],
  );

  const stats = WAYS.map((by) => {
    const steps = time[by];
    return {
      label: text.reachedBy[by](format.chance(GOAL, 0)),
      value: steps === null ? text.outOfReach : text.steps[by](steps),
    };
  });
  const choice = (
    <Segmented<keyof Forecast>
      label={text.curveBy}
      value={way}
      options={WAYS.map((value) => ({ value, label: text.ways[value] }))}
      onChange={setWay}
    />
  );
  return (
    <Panel verb="predict" title={text.curve} actions={choice}>
      <Stats items={stats} />
      <PlotFigure
        label={text.curveLabel(
          format.chance(levels[0] ?? 0, 0),
          format.chance(levels.at(-1) ?? 0, 0),
        )}
        options={options}
      />
    </Panel>
  );
}

/** Where the tactic on the pitch would go from here. */
export const CurvePanel: (props: CurvePanelProps) => ReactNode = memo(Curve);
