import type { RouteStep } from "@oddsmith/gamebook-agent/solver";
import { type ReactNode, useState } from "react";
import { useText } from "../../../state/language.js";
import { eventMessages } from "../play/event-messages.js";
import { workshopMessages } from "./messages.js";

/** A way through the book, which is worded only once it is asked for. */
export function Route({ steps }: { readonly steps?: readonly RouteStep[] | null }): ReactNode {
  const text = useText(workshopMessages);
  const terms = useText(eventMessages);
  const [isOpen, setOpen] = useState(false);
  if (!steps?.length) return null;

  const word = ({ page, label, luck, roll, row, values = [], next }: RouteStep): string => {
    const result = roll && (roll.level ? terms.levels[roll.level] : terms.outcomes[roll.outcome]);
    const parts = [
      label,
      luck && `${terms.resources.luck} ${luck}`,
      roll && `${roll.skill}: ${result}`,
      row && (row.when ?? terms.otherwise),
      ...values.map(({ name, value }) => `${name} ${value}`),
    ];
    return `${page}: ${parts.filter(Boolean).join(" · ")} → ${next}`;
  };
  return (
    <details className="small" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{text.route}</summary>
      <p className="notice-detail muted">{isOpen && steps.map(word).join("\n")}</p>
    </details>
  );
}
