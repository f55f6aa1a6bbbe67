import type { Bounds } from "@oddsmith/gamebook-agent/solver";
import { own } from "@oddsmith/validation";
import type { ReactNode } from "react";
import { useFormat, useText } from "../../../state/language.js";
import { Legend, Stats, seriesColor, Track } from "../../../ui/figures.js";
import { Panel } from "../../../ui/page.js";
import { ScrollArea } from "../../../ui/scroll-area.js";
import { workshopMessages } from "./messages.js";
import type { Analysis } from "./use-analysis.js";

const LISTED = 50;
const BEST = seriesColor(2);
const RANDOM = seriesColor(7);

const exactly = (chance: number): Bounds => ({ min: chance, max: chance });

interface OddsPanelProps {
  readonly analysis: Analysis;
  readonly waiting: string;
}

export function OddsPanel({ analysis, waiting }: OddsPanelProps): ReactNode {
  const messages = useText(workshopMessages);
  const text = messages.odds;
  const format = useFormat();
  const isStale = analysis.solution === undefined;
  const { solution, byEnding } = (isStale && analysis.earlier) || analysis;
  if (!solution) {
    return (
      <Panel verb="predict" title={text.title} className="book-odds">
        <p className="muted">{waiting}</p>
      </Panel>
    );
  }

  const { optimalBounds, randomPlay, goal } = solution;
  const best = byEnding?.optimalBoundsByEnding ?? {};
  const endings = [...new Set([...goal, ...Object.keys({ ...randomPlay.endings, ...best })])];
  const errorBound = Math.max(solution.errorBound, byEnding?.errorBound ?? 0);
  const accuracy = errorBound > 0 ? text.sampled(format.chance(errorBound)) : text.exact;
  const pill = (
    <span className="pill" data-tone={isStale ? "warn" : undefined}>
      {isStale ? text.stale : accuracy}
    </span>
  );
  const bar = (label: string, color: string, bounds: Bounds | undefined): ReactNode => (
    <dd>
      <span className="visually-hidden">{label}</span>
      <Track share={bounds?.min ?? 0} color={color} />
      <span className="numeric">{bounds ? format.bounds(bounds) : "…"}</span>
    </dd>
  );
  return (
    <Panel verb="predict" title={text.title} actions={pill} className="book-odds">
      {optimalBounds === null ? (
        <p className="small muted">{text.noWin}</p>
      ) : (
        <Stats
          items={[
            { label: text.bestWins, value: format.bounds(optimalBounds) },
            { label: text.randomWins, value: format.chance(randomPlay.chance ?? 0) },
          ]}
        />
      )}
      <ScrollArea label={text.list} className="book-endings small">
        <dl>
          {endings.slice(0, LISTED).map((ending) => (
            <div key={ending}>
              <dt>
                {ending}{" "}
                {goal.includes(ending) && (
                  <span className="pill" data-tone="good">
                    {text.win}
                  </span>
                )}
              </dt>
              {bar(text.best, BEST, own(best, ending))}
              {bar(text.random, RANDOM, exactly(own(randomPlay.endings, ending) ?? 0))}
            </div>
          ))}
        </dl>
        {endings.length > LISTED && (
          <p className="muted">{messages.more(endings.length - LISTED)}</p>
        )}
      </ScrollArea>
      <Legend
        items={[
          { label: text.best, color: BEST },
          { label: text.random, color: RANDOM },
        ]}
      />
      {randomPlay.unfinished > 0 && (
        <p className="small">{text.unfinished(format.chance(randomPlay.unfinished))}</p>
      )}
      {errorBound > 0 && <p className="small muted">{text.lowerBound}</p>}
    </Panel>
  );
}
