import type { BookProblem, RouteStep } from "@oddsmith/gamebook-agent/solver";
import { own } from "@oddsmith/validation";
import { type ReactNode, useState } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { eventMessages } from "../play/event-messages.js";
import { workshopMessages } from "./messages.js";

interface ProblemItemProps {
  readonly problem: BookProblem;
  onShow(line: number): void;
}

export function ProblemItem({ problem, onShow }: ProblemItemProps): ReactNode {
  const text = useText(workshopMessages).problems;
  const terms = useText(eventMessages);
  const [showsRoute, setShowsRoute] = useState(false);
  const { code, severity, page, line, message, route = [] } = problem;

  const step = ({ page: from, label, luck, roll, next }: RouteStep): string => {
    const result = roll && (roll.level ? terms.levels[roll.level] : terms.outcomes[roll.outcome]);
    const parts = [
      label,
      luck && `${terms.resources.luck} ${luck}`,
      roll && `${roll.skill}: ${result}`,
    ];
    return `${from}: ${parts.filter(Boolean).join(" · ")} → ${next}`;
  };
  return (
    <li data-tone={severity === "error" ? "bad" : "warn"}>
      <div className="row spread">
        <span>
          <strong>{own(text.codes, code) ?? text.severities[severity]}</strong>{" "}
          {page !== null && <span className="muted">{text.page(page)}</span>}
        </span>
        {line !== undefined && <Button onClick={() => onShow(line)}>{text.line(line)}</Button>}
      </div>
      <p lang="en">{message}</p>
      {route.length > 0 && (
        <details onToggle={({ currentTarget }) => setShowsRoute(currentTarget.open)}>
          <summary>{text.route}</summary>
          <p className="notice-detail muted">{showsRoute && route.map(step).join("\n")}</p>
        </details>
      )}
    </li>
  );
}
