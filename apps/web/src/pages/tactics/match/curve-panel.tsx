import type { Forecast } from "@oddsmith/tactics-familiarity";
import { lazy, type ReactNode, Suspense, useMemo, useState } from "react";
import { useFormat, useText } from "../../../state/language.js";
import { useDebounced } from "../../../state/use-debounced.js";
import { useWorkerAnswer } from "../../../state/use-worker-answer.js";
import { Segmented } from "../../../ui/fields.js";
import { Stats } from "../../../ui/figures.js";
import { Notice } from "../../../ui/notice.js";
import { Panel } from "../../../ui/page.js";
import type { Desk } from "../club/use-desk.js";
import { messages } from "../messages.js";
import type { Curve, CurveQuestion } from "./curve-worker.js";

// The plotting library weighs more than the rest of the page, and the editor does not need it.
const CurvePlot = lazy(() => import("./curve-plot.js"));

interface CurvePanelProps {
  readonly desk: Desk;
  readonly facility: number;
}

const GOAL = 0.9;
const WAYS = ["matches", "trainingDays"] as const;

const startForecaster = (): Worker =>
  new Worker(new URL("./curve-worker.ts", import.meta.url), { type: "module" });

/** Where the tactic on the pitch would go from here. */
export function CurvePanel({ desk, facility }: CurvePanelProps): ReactNode {
  const text = useText(messages);
  const format = useFormat();
  const [way, setWay] = useState<keyof Forecast>("matches");
  const { slot, draft } = desk;
  const club = desk.club.value;
  const question = useDebounced(
    useMemo(() => ({ club, slot, draft, facility, goal: GOAL }), [club, slot, draft, facility]),
  );
  const { latest } = useWorkerAnswer<CurveQuestion, Curve>(startForecaster, question);
  const curve = latest?.value;

  const timeBy = (by: keyof Forecast): string => {
    if (!curve) return "…";
    const steps = curve.time[by];
    return steps === null ? text.outOfReach : text.steps[by](steps);
  };
  const goal = format.chance(GOAL, 0);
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
      <Stats items={WAYS.map((by) => ({ label: text.reachedBy[by](goal), value: timeBy(by) }))} />
      {latest?.error && <Notice title={text.noCurve} detail={latest.error} />}
      <div className="tactics-curve">
        <Suspense>
          {curve && (
            <CurvePlot steps={curve.forecast[way]} stepsLabel={text.ways[way]} goal={GOAL} />
          )}
        </Suspense>
      </div>
    </Panel>
  );
}
