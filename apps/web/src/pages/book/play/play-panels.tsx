import { type ReactNode, useState } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { Checkbox } from "../../../ui/fields.js";
import { Notice } from "../../../ui/notice.js";
import { Panel } from "../../../ui/page.js";
import type { KeptShelf, Shelf } from "../shelf.js";
import { DicePanel } from "./dice-panel.js";
import { HintBar } from "./hint-bar.js";
import { playMessages } from "./messages.js";
import { Passage } from "./passage.js";
import { SheetPanel } from "./sheet-panel.js";
import { useAdvice } from "./use-advice.js";
import { useAutoplay, type Watch } from "./use-autoplay.js";
import type { Game } from "./use-game.js";
import { WatchControls } from "./watch-controls.js";
import "./play.css";
import "./sheet-and-dice.css";

interface PlayPanelsProps {
  readonly shelf: Shelf;
  readonly game: Game;
  readonly kept: KeptShelf;
}

/** Says when the game and the book no longer agree. */
function Mismatch({
  game,
  canPlayAgain,
}: {
  readonly game: Game;
  readonly canPlayAgain: boolean;
}): ReactNode {
  const text = useText(playMessages);
  const { error, scene, playAgain } = game;
  if (!error && !scene?.isOutdated) return null;
  return (
    <Notice
      tone={error ? "bad" : "warn"}
      title={error ? text.unplayable : text.outdated}
      detail={error}
    >
      <div className="row">
        {canPlayAgain && <Button onClick={playAgain}>{text.playAgain}</Button>}
      </div>
    </Notice>
  );
}

export function PlayPanels({ shelf, game, kept }: PlayPanelsProps): ReactNode {
  const { book } = shelf;
  const text = useText(playMessages);
  const { scene, error, refusal } = game;
  const cockpit = scene?.cockpit;
  const [showsHints, setShowsHints] = useState(true);

  const [watch, setWatch] = useState<Watch>({ player: "optimal", isFast: false, isOn: false });
  const isOver = Boolean(error ?? cockpit?.outcome);
  const pause = (): void => setWatch({ ...watch, isOn: false });
  if (watch.isOn && isOver && game.isCurrent) pause();

  const goal = scene?.pages.find((page) => page === shelf.goal);
  const hasGoal = goal !== undefined || Boolean(scene?.wins.length);
  const isAdvised = showsHints || (watch.isOn && watch.player === "optimal");
  const position = game.isCurrent ? cockpit?.position : undefined;
  const hints = useAdvice({ book, goal, position, isOn: isAdvised && hasGoal });
  const nextChoice = useAutoplay(game, watch, hints.advice);

  const canUndo = cockpit?.history.some(({ kind }) => kind === "choice_made");
  const undo = (): void => {
    pause();
    if (canUndo) game.act({ command: "undo" });
  };
  const restart = (): void => {
    const seed = String(Math.ceil(Math.random() * 999_999));
    kept.edit((old) => ({ ...old, seed, save: null }));
  };
  const actions = (
    <>
      <Button aria-disabled={!canUndo} onClick={undo}>
        {text.undo}
      </Button>
      <Button onClick={restart}>{text.restart}</Button>
    </>
  );
  return (
    <div className="pair book-pair">
      <Panel
        verb="run"
        title={scene ? (cockpit?.title ?? book.name) : text.title}
        actions={actions}
        className="book-reader"
      >
        <div className="row book-toolbar">
          <WatchControls watch={watch} isOver={isOver} onChange={setWatch} />
          <Checkbox label={text.hints.show} value={showsHints} onChange={setShowsHints} />
        </div>
        <Mismatch game={game} canPlayAgain={shelf.save !== null} />
        {refusal && <Notice tone="warn" title={text.refused} detail={refusal} />}
        {!scene && !error && <p className="muted">{text.opening}</p>}
        {cockpit && (
          <Passage
            cockpit={cockpit}
            advice={showsHints ? hints.advice : undefined}
            nextChoice={nextChoice}
            onChoose={game.act}
          />
        )}
        {scene && (
          <HintBar
            {...{ scene, hints, goal }}
            isAdvised={isAdvised}
            onGoal={(chosen) => kept.edit((old) => ({ ...old, goal: chosen }))}
            onCancel={() => {
              setShowsHints(false);
              if (watch.player === "optimal") pause();
            }}
          />
        )}
      </Panel>
      {scene && (
        <div className="book-side">
          <SheetPanel sheet={scene.cockpit.sheet} />
          <DicePanel
            isPercentile={scene.cockpit.sheet.isBuiltIn}
            history={scene.cockpit.history}
            seed={String(scene.save.seed)}
          />
        </div>
      )}
    </div>
  );
}
