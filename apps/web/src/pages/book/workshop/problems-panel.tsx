import type { BookProblem } from "@oddsmith/gamebook-agent/solver";
import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { Notice } from "../../../ui/notice.js";
import { Panel } from "../../../ui/page.js";
import { ScrollArea } from "../../../ui/scroll-area.js";
import { workshopMessages } from "./messages.js";
import { ProblemItem } from "./problem-item.js";

/** The rest come into view as these are fixed. */
const LISTED = 30;

interface ProblemsPanelProps {
  readonly problems: readonly BookProblem[] | undefined;
  /** Whether they keep the editor's text from loading. */
  readonly isBroken: boolean;
  readonly waiting: string;
  onShow(line: number): void;
}

export function ProblemsPanel(props: ProblemsPanelProps): ReactNode {
  const { problems, isBroken, waiting, onShow } = props;
  const { problems: text, more } = useText(workshopMessages);
  const counts = (["error", "warning"] as const).map((severity) => {
    const count = problems?.filter((problem) => problem.severity === severity).length;
    if (!count) return null;
    return (
      <span key={severity} className="pill" data-tone={severity === "error" ? "bad" : "warn"}>
        {text.counts[severity](count)}
      </span>
    );
  });
  const listed = problems?.slice(0, LISTED).map((problem, place) => ({ problem, place })) ?? [];
  return (
    <Panel verb="explain" title={text.title} actions={counts}>
      {!problems && <p className="muted">{waiting}</p>}
      {problems?.length === 0 && <Notice tone="good" title={text.none} />}
      {isBroken && <Notice tone="warn" title={text.broken} />}
      {problems && problems.length > 0 && (
        <ScrollArea label={text.list} className="book-problems small">
          <ol className="plain-list">
            {listed.map(({ problem, place }) => (
              <ProblemItem key={place} problem={problem} onShow={onShow} />
            ))}
          </ol>
          {problems.length > LISTED && <p className="muted">{more(problems.length - LISTED)}</p>}
        </ScrollArea>
      )}
    </Panel>
  );
}
