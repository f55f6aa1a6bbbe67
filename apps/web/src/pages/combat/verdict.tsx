import type { ReactNode } from "react";
import { useFormat, useText } from "../../state/language.js";
import { combatMessages } from "./messages.js";

interface VerdictProps {
  readonly tuning: {
    readonly reached: boolean;
    readonly value: number;
    readonly from: number;
    readonly to: number;
  };
  readonly knobLabel: string;
  /** From 0 to 1. */
  readonly goal: number;
  /** What that value gives. */
  readonly children: ReactNode;
}

/** The value that meets a goal, or the nearest one. */
export function Verdict({ tuning, knobLabel, goal, children }: VerdictProps): ReactNode {
  const text = useText(combatMessages).sweep;
  const format = useFormat();
  const number = (value: number): string => format.number(value, 2);
  return (
    <div
      className="well combat-verdict"
      data-tone={tuning.reached ? "predict" : "warn"}
      role="status"
    >
      {!tuning.reached && (
        <p>{text.missed(number(tuning.from), number(tuning.to), format.chance(goal, 0))}</p>
      )}
      <strong>
        {knobLabel}: {number(tuning.value)}
      </strong>
      {children}
    </div>
  );
}
