import type { ReactNode } from "react";
import { useFormat, useText } from "../../../state/language.js";
import { messages } from "../messages.js";

interface PointsProps {
  readonly cost: number;
  /** Names the measure, where nothing around it does. */
  readonly of?: string;
}

/** What a cost in familiarity takes or gives, in percentage points. */
export function Points({ cost, of }: PointsProps): ReactNode {
  const text = useText(messages);
  const size = useFormat().number(Math.abs(cost) * 100);
  return (
    <span className="pill" data-tone={cost > 0 ? "warn" : "good"}>
      {of} {text.points(`${cost > 0 ? "−" : "+"}${size}`)}
    </span>
  );
}
