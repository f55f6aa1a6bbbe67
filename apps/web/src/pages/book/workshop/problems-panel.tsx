import type { BookProblem } from "@oddsmith/gamebook-agent/solver";
import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { editorMessages } from "../../../ui/editor/messages.js";
import { ProblemList } from "../../../ui/editor/problem-list.js";
import { Notice } from "../../../ui/notice.js";
import { Panel } from "../../../ui/page.js";
import { workshopMessages } from "./messages.js";
import { Route } from "./route.js";

interface ProblemsPanelProps {
  readonly problems: readonly BookProblem[] | undefined;
  /** Whether they keep the editor's text from loading. */
  readonly isBroken: boolean;
  readonly waiting: string;
  onShow(line: number): void;
}

export function ProblemsPanel(props: ProblemsPanelProps): ReactNode {
  const { problems, isBroken, waiting, onShow } = props;
  const text = useText(workshopMessages).problems;
  const { broken } = useText(editorMessages);

  const counts = (["error", "warning"] as const).map((severity) => {
    const count = problems?.filter((problem) => problem.severity === severity).length;
    if (!count) return null;
    return (
      <span key={severity} className="pill" data-tone={severity === "error" ? "bad" : "warn"}>
        {text.counts[severity](count)}
      </span>
    );
  });

  return (
    <Panel verb="explain" title={text.title} actions={counts}>
      {!problems && <p className="muted">{waiting}</p>}
      {problems?.length === 0 && <Notice tone="good" title={text.none} />}
      {isBroken && <Notice tone="warn" title={broken} />}
      <ProblemList
        problems={problems ?? []}
        titles={text.codes}
        placeOf={({ page }) => (page === null ? undefined : text.page(page))}
        detailOf={({ route }) => <Route steps={route} />}
        onShow={onShow}
      />
    </Panel>
  );
}
