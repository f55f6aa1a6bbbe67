import type { ReactNode } from "react";
import { useFormat, useText } from "../../../state/language.js";
import { combatMessages } from "../messages.js";
import type { Answer } from "./worker.js";

interface VerdictProps {
  readonly answer: Answer;
  readonly knobLabel: string;
}

/** The value that meets the goal, or the nearest one, and how sure the figures are. */
export function Verdict({
  answer: { question, points, tuning },
  knobLabel,
}: VerdictProps): ReactNode {
  const text = useText(combatMessages).sweep;
  const format = useFormat();
  const hero = question.party.targets[question.hero]?.playerId ?? "";
  const errorBound = Math.max(tuning.errorBound, ...points.map((point) => point.errorBound));
  const number = (value: number): string => format.number(value, 2);
  return (
    <div className="well combat-verdict" data-tone={tuning.reached ? "predict" : "warn"}>
      {!tuning.reached && (
        <p>
          {text.missed(
            number(tuning.from),
            number(tuning.to),
            format.chance(question.goal / 100, 0),
          )}
        </p>
      )}
      <strong>
        {knobLabel}: {number(tuning.value)}
      </strong>
      <p>{text.gives(hero, format.chance(tuning.share), question.attacks)}</p>
      <p className="small muted">
        {errorBound > 0
          ? text.sampled(format.number(Math.ceil(errorBound * 1000) / 10))
          : text.exact}{" "}
        {text.assumes}
      </p>
    </div>
  );
}
