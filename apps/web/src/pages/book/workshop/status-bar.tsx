import type { ReactNode } from "react";
import { useFormat, useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { Notice } from "../../../ui/notice.js";
import { ProgressBar } from "../progress-bar.js";
import { workshopMessages } from "./messages.js";
import type { Analysis } from "./use-analysis.js";

export function StatusBar({ analysis }: { readonly analysis: Analysis }): ReactNode {
  const text = useText(workshopMessages).status;
  const format = useFormat();
  const { status, step = "reading", progress, solution, error, toggle } = analysis;
  const summary = (): ReactNode => {
    if (status === "running") return <ProgressBar label={text.steps[step]} progress={progress} />;
    if (status === "failed") return <Notice title={text.failed} detail={error} />;
    const states = format.number(solution?.states ?? 0);
    return <p role="status">{status === "done" ? text.done(states) : text.canceled}</p>;
  };
  return (
    <section
      className="book-status book-working"
      aria-label={text.label}
      aria-busy={status === "running"}
    >
      {summary()}
      <Button onClick={toggle}>{status === "running" ? text.cancel : text.again}</Button>
    </section>
  );
}
