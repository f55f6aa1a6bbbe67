import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { SelectField } from "../../../ui/fields.js";
import { Notice } from "../../../ui/notice.js";
import { ProgressBar } from "../progress-bar.js";
import type { Scene } from "../worker/play.js";
import { playMessages } from "./messages.js";
import type { Hints } from "./use-advice.js";

interface HintBarProps {
  readonly scene: Scene;
  readonly hints: Hints;
  readonly goal: string | undefined;
  onGoal(goal: string | undefined): void;
  onCancel(): void;
}

/** What the hints aim for and how sure they are, or how far the solver has come. */
export function HintBar({ scene, hints, goal, onGoal, onCancel }: HintBarProps): ReactNode {
  const text = useText(playMessages).hints;
  const { advice, progress, error } = hints;
  if (error) return <Notice tone="warn" title={text.failed} detail={error} />;

  // Options go by place, since any text at all may be a page's id.
  const goals = [...(scene.wins.length > 0 ? [undefined] : []), ...scene.endings];
  const isSampled = advice?.method === "sampled";
  return (
    <div className="book-hint-bar" data-tone="predict">
      {progress && !advice ? (
        <div className="book-working">
          <ProgressBar label={text.solving} progress={progress} />
          <Button
            onClick={({ currentTarget }) => {
              currentTarget.closest("section")?.querySelector("article")?.focus();
              onCancel();
            }}
          >
            {text.cancel}
          </Button>
        </div>
      ) : (
        <p className="small muted">
          {text.meaning} {isSampled && text.sampled}
        </p>
      )}
      <SelectField
        label={text.goal}
        value={String(goals.indexOf(goal))}
        options={goals.map((id, place) => ({ value: String(place), label: id ?? text.anyWin }))}
        onChange={(place) => onGoal(goals[Number(place)])}
      />
    </div>
  );
}
