import type { Bounds } from "@oddsmith/gamebook-agent/solver";
import { own } from "@oddsmith/validation";
import { type ReactNode, useState } from "react";
import { useFormat, useText } from "../../../state/language.js";
import { editorMessages } from "../../../ui/editor/messages.js";
import { Legend, Stats, seriesColor, Track } from "../../../ui/figures.js";
import { AccuracyPill } from "../../../ui/job-status.js";
import { Panel } from "../../../ui/page.js";
import { ScrollArea } from "../../../ui/scroll-area.js";
import type { Findings } from "../worker/analysis.js";
import { workshopMessages } from "./messages.js";
import { Route } from "./route.js";
import { Starts } from "./starts.js";

const LISTED = 50;
const BEST = seriesColor(2);
const RANDOM = seriesColor(7);

interface OddsPanelProps {
  readonly found: Findings;
  readonly waiting: string;
}

export function OddsPanel({ found, waiting }: OddsPanelProps): ReactNode {
  const text = useText(workshopMessages).odds;
  const { more } = useText(editorMessages);
  const format = useFormat();
  // The odds before an edit stay, so that they can be seen to move.
  const [shown, setShown] = useState(found);
  if (found.solution && found !== shown) setShown(found);
  const { solution, byEnding } = shown;
  if (!solution) {
    return (
      <Panel verb="predict" title={text.title} className="book-odds">
        <p className="muted">{waiting}</p>
      </Panel>
    );
  }

  const { optimalBounds, randomPlay, goal } = solution;
  const [onlyGoal] = goal.length === 1 ? goal : [];
  const best = {
    ...byEnding?.optimalBoundsByEnding,
    ...(onlyGoal && optimalBounds && { [onlyGoal]: optimalBounds }),
  };
  const endings = [...new Set([...goal, ...Object.keys({ ...randomPlay.endings, ...best })])];
  const errorBound = Math.max(solution.errorBound, byEnding?.errorBound ?? 0);
  const method = errorBound > 0 ? "sampled" : "exact";
  const pill = <AccuracyPill accuracy={{ method, errorBound }} isStale={!found.solution} />;

  const bar = (label: string, color: string, share: number, figure: string): ReactNode => (
    <dd>
      <span className="visually-hidden">{label}</span>
      <Track share={share} color={color} />
      <span className="numeric">{figure}</span>
    </dd>
  );
  const bars = (ending: string): ReactNode => {
    const bounds = own<Bounds>(best, ending);
    const random = own(randomPlay.endings, ending) ?? 0;
    return (
      <>
        {bar(text.best, BEST, bounds?.min ?? 0, bounds ? format.bounds(bounds) : "…")}
        {bar(text.random, RANDOM, random, format.odds(random, solution))}
      </>
    );
  };

  return (
    <Panel verb="predict" title={text.title} actions={pill} className="book-odds">
      {optimalBounds === null ? (
        <p className="small muted">{text.noWin}</p>
      ) : (
        <Stats
          items={[
            { label: text.bestWins, value: format.bounds(optimalBounds) },
            { label: text.randomWins, value: format.odds(randomPlay.chance ?? 0, solution) },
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
              {bars(ending)}
            </div>
          ))}
        </dl>
        {endings.length > LISTED && <p className="muted">{more(endings.length - LISTED)}</p>}
      </ScrollArea>
      <Legend
        items={[
          { label: text.best, color: BEST },
          { label: text.random, color: RANDOM },
        ]}
      />
      <Starts starts={solution.starts} />
      <Route steps={solution.route} />
      {randomPlay.unfinished > 0 && (
        <p className="small">{text.unfinished(format.chance(randomPlay.unfinished))}</p>
      )}
      {errorBound > 0 && <p className="small muted">{text.lowerBound}</p>}
    </Panel>
  );
}
