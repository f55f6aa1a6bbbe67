import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { Checkbox, Segmented } from "../../../ui/fields.js";
import { playMessages } from "./messages.js";
import type { Watch } from "./use-autoplay.js";

const PLAYERS = ["optimal", "demo"] as const;

interface WatchControlsProps {
  readonly watch: Watch;
  readonly isOver: boolean;
  onChange(watch: Watch): void;
}

export function WatchControls({ watch, isOver, onChange }: WatchControlsProps): ReactNode {
  const text = useText(playMessages).watch;
  return (
    <>
      <Button
        className="book-watch"
        aria-disabled={isOver}
        onClick={() => onChange({ ...watch, isOn: !watch.isOn && !isOver })}
      >
        <svg width={11} height={12} viewBox="0 0 11 12" aria-hidden="true" fill="currentColor">
          <path d={watch.isOn ? "M0 0h4v12H0zM7 0h4v12H7z" : "M0 0l11 6-11 6z"} />
        </svg>
        {watch.isOn ? text.pause : text.start}
      </Button>
      <Segmented
        label={text.player}
        value={watch.player}
        options={PLAYERS.map((value) => ({ value, label: text.players[value] }))}
        onChange={(player) => onChange({ ...watch, player })}
      />
      <Checkbox
        label={text.fast}
        value={watch.isFast}
        onChange={(isFast) => onChange({ ...watch, isFast })}
      />
    </>
  );
}
