import { own } from "@oddsmith/validation";
import type { ReactNode } from "react";
import { useFormat, useText } from "../../../state/language.js";
import { Legend, seriesColor } from "../../../ui/figures.js";
import { combatMessages } from "../messages.js";

/** From the end of the palette, since the heroes take theirs from its start. */
const TERM_SERIES: Readonly<Record<string, number>> = {
  def: 5,
  position: 7,
  finisher: 4,
  focus: 6,
  noise: 3,
  threat: 2,
};

export interface ScoreRow {
  readonly label: string;
  readonly terms: Readonly<Record<string, number>>;
  readonly score: number;
  readonly isPicked?: boolean;
}

interface Segment {
  readonly term: string;
  readonly points: number;
  readonly from: number;
  readonly to: number;
}

/** Bonuses pile up to the right of zero, and penalties to the left. */
function stack(terms: ScoreRow["terms"]): Segment[] {
  const ends = { up: 0, down: 0 };
  return Object.entries(terms)
    .filter(([, points]) => points !== 0)
    .map(([term, points]) => {
      const side = points > 0 ? "up" : "down";
      const start = ends[side];
      ends[side] += points;
      return { term, points, from: Math.min(start, ends[side]), to: Math.max(start, ends[side]) };
    });
}

function colorOf(term: string): string {
  return seriesColor(own(TERM_SERIES, term) ?? 0);
}

interface ScoreBarsProps {
  readonly rows: readonly ScoreRow[];
  /** How far noise can still move each score. */
  readonly noise?: number;
}

/** Each score as a stack of its terms, with a whisker for its noise. */
export function ScoreBars({ rows, noise = 0 }: ScoreBarsProps): ReactNode {
  const text = useText(combatMessages).odds;
  const format = useFormat();
  const stacks = rows.map((row) => ({ ...row, segments: stack(row.terms) }));
  const low = Math.min(
    0,
    ...stacks.flatMap(({ segments, score }) => [
      score - noise,
      ...segments.map(({ from }) => from),
    ]),
  );
  const high = Math.max(
    1,
    ...stacks.flatMap(({ segments, score }) => [score + noise, ...segments.map(({ to }) => to)]),
  );
  const span = (from: number, to: number) => ({
    left: `${(100 * (from - low)) / (high - low)}%`,
    width: `${(100 * (to - from)) / (high - low)}%`,
  });
  const nameOf = (term: string): string => own(text.terms, term) ?? term;
  const describe = ({ term, points }: Segment): string =>
    `${nameOf(term)} ${points > 0 ? "+" : ""}${format.number(points)}`;

  return (
    <>
      <ul className="combat-scores plain-list">
        {stacks.map(({ label, score, segments, isPicked }) => (
          <li key={label} data-picked={isPicked}>
            <span className="chance-label">{label}</span>
            <span
              className="combat-stack"
              role="img"
              aria-label={segments.map(describe).join(", ") || "0"}
            >
              {segments.map((segment) => (
                <span
                  key={segment.term}
                  className="combat-term"
                  title={describe(segment)}
                  style={{ ...span(segment.from, segment.to), background: colorOf(segment.term) }}
                />
              ))}
              <span className="combat-zero" style={span(0, 0)} />
              <span className="combat-whisker" style={span(score - noise, score + noise)} />
            </span>
            <strong className="numeric">{format.number(score)}</strong>
          </li>
        ))}
      </ul>
      <Legend
        items={Object.keys(rows[0]?.terms ?? {}).map((term) => ({
          label: nameOf(term),
          color: colorOf(term),
        }))}
      />
    </>
  );
}
