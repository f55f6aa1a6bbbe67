import type { Spread } from "@oddsmith/room-spawner";
import { formatMean, formatOdds } from "@oddsmith/samples/rooms";
import { memo, type ReactNode } from "react";
import type { Job } from "../../../state/jobs/use-job.js";
import { language, useText } from "../../../state/language.js";
import { Histogram } from "../../../ui/charts/histogram.js";
import { Stats } from "../../../ui/figures.js";
import { AccuracyPill, JobBar } from "../../../ui/job-status.js";
import { Panel } from "../../../ui/page.js";
import { LIMITS } from "../limits.js";
import { messages } from "../messages.js";
import { colorOf, Sprite } from "../sprite.js";
import type { Forecast, RoomQuestion } from "./odds.worker.js";

type RoomJob = Job<RoomQuestion, Forecast>;

const Figures = memo(
  ({ question: { table }, answer: { odds } }: NonNullable<RoomJob["last"]>): ReactNode => {
    const text = useText(messages);
    const locale = language.use();
    const chart = (key: string, title: ReactNode, spread: Spread, color?: string): ReactNode => (
      <Histogram key={key} {...{ title, spread, color }} accuracy={odds} />
    );
    const titleOf = (name: string): ReactNode => (
      <span className="rooms-name">
        <Sprite type={name} table={table} /> {name}
      </span>
    );
    const first = <Value,>(all: Record<string, Value>) =>
      Object.entries(all).slice(0, LIMITS.types);
    return (
      <>
        <Stats
          items={[
            { label: text.capHit, value: formatOdds(odds.capHitChance, odds, locale) },
            { label: text.meanCount, value: formatMean(odds.count, locale) },
            { label: text.short, value: formatOdds(odds.shortChance, odds, locale) },
          ]}
        />
        <div className="rooms-histograms">
          {first(odds.types).map(([name, spread]) =>
            chart(name, titleOf(name), spread, colorOf(name, table)),
          )}
          {first(odds.groups).map(([name, spread]) => chart(name, name, spread))}
          {(table.budget || table.draw) && chart("count", text.allEnemies, odds.count)}
          {table.budget && chart("cost", text.totalCost, odds.cost)}
        </div>
        {Object.keys(odds.types).length > LIMITS.types && (
          <p className="muted small">{text.firstTypes(LIMITS.types)}</p>
        )}
      </>
    );
  },
);

export function OddsPanel({ job }: { readonly job: RoomJob }): ReactNode {
  const text = useText(messages);
  const { last } = job;
  const pill = last && <AccuracyPill accuracy={last.answer.odds} isStale={!job.answer} />;
  return (
    <Panel verb="predict" title={text.odds} actions={pill}>
      {last && <Figures {...last} />}
      <JobBar job={job}>{text.beforePlacement}</JobBar>
    </Panel>
  );
}
