import type { Progress } from "@oddsmith/gamebook-agent/solver";
import type { ReactNode } from "react";
import { useFormat, useText } from "../../state/language.js";
import { bookMessages } from "./messages.js";

interface ProgressBarProps {
  readonly label: string;
  readonly progress: Progress | undefined;
}

export function ProgressBar({ label, progress }: ProgressBarProps): ReactNode {
  const text = useText(bookMessages);
  const format = useFormat();
  return (
    <label className="book-progress small">
      <span>
        {label}{" "}
        <span className="muted">
          {progress && text.phases[progress.phase](format.number(progress.done))}
        </span>
      </span>
      <progress value={progress?.total ? progress.done / progress.total : undefined} />
    </label>
  );
}
