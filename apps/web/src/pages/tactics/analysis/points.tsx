import type { ReactNode } from "react";
import { useFormat, useText } from "../../../state/language.js";
import { messages } from "../messages.js";

/** What a cost in familiarity takes or gives, in percentage points. */
export function Points({ cost }: { readonly cost: number }): ReactNode {
  const text = useText(messages);
  const size = useFormat().number(Math.abs(cost) * 100);
  return (
    <span className="pill" data-tone={cost > 0 ? "warn" : "good"}>
      {text.points(`${cost > 0 ? "−" : "+"}${size}`)}
    </span>
  );
}
