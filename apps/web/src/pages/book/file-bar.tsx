import type { GameSave } from "@oddsmith/gamebook-agent";
import { OddsmithError } from "@oddsmith/validation";
import { type ReactNode, useState } from "react";
import { messageOf } from "../../state/attempt.js";
import { runOnce } from "../../state/jobs/worker.js";
import { useText } from "../../state/language.js";
import { Button } from "../../ui/button.js";
import { download, downloadJson } from "../../ui/download.js";
import { FileButton } from "../../ui/file-button.js";
import { Notice } from "../../ui/notice.js";
import { FILE_ENDINGS, formatOf } from "./formats.js";
import { bookMessages } from "./messages.js";
import { NewBook } from "./new-book.js";
import { type KeptShelf, type Shelf, type Source, shelfOf } from "./shelf.js";
import { startWorker } from "./worker/start.js";

/** A notice lists this many of a file's problems. The editor lists more. */
const PROBLEM_LIMIT = 5;

interface FileBarProps {
  readonly shelf: Shelf;
  /** The game to download. The shelf holds none before the first turn. */
  readonly save: GameSave<unknown> | undefined;
  readonly kept: KeptShelf;
}

/** Starts, opens and downloads books and saves. */
export function FileBar({ shelf, save, kept }: FileBarProps): ReactNode {
  const text = useText(bookMessages).files;
  const [broken, setBroken] = useState<{ source: Source; detail: string }>();
  const [exportFault, setExportFault] = useState<string>();
  const edited = shelf.draft ?? shelf.book;

  const openBook = async (source: Source): Promise<void> => {
    setBroken(undefined);
    const problems = await runOnce(startWorker(), (jobs) => jobs.loadProblems(source));
    const { code, message: detail } = new OddsmithError(problems.slice(0, PROBLEM_LIMIT));
    if (problems.length === 0) kept.open(shelfOf(source));
    // No edit gives a file another name, and one this long would not fit in storage.
    else if (code === "wrong_format" || code === "limit_exceeded") throw new Error(detail);
    else setBroken({ source, detail });
  };

  const openSave = async (json: string): Promise<void> => {
    const opened = await runOnce(startWorker(), (jobs) => jobs.readSave(shelf.book, json));
    kept.open({ ...kept.state().value, save: opened });
  };

  const exportReader = async (): Promise<void> => {
    try {
      const page = await runOnce(startWorker(), (jobs) => jobs.exportReader(edited));
      download(edited.name.replace(/\.\w+$/, ".html"), page);
      setExportFault(undefined);
    } catch (error) {
      setExportFault(messageOf(error));
    }
  };

  const fix = (draft: Source): void => {
    setBroken(undefined);
    kept.open({ ...shelf, draft });
    document.querySelector<HTMLElement>(".editor-frame [role=textbox]")?.focus();
  };

  return (
    <fieldset className="row plain-group" aria-label={text.label}>
      <NewBook onChoose={(book) => kept.openExample(shelfOf(book))} />
      <FileButton
        label={text.openBook}
        accept={FILE_ENDINGS.join()}
        onOpen={(content, name) => openBook({ name, text: content })}
      />
      <FileButton label={text.openSave} accept=".json" onOpen={openSave} />
      <Button onClick={() => download(edited.name, edited.text)}>{text.downloadBook}</Button>
      <Button disabled={!save} onClick={() => downloadJson("game.json", save)}>
        {text.downloadSave}
      </Button>
      {formatOf(edited) !== "ink" && <Button onClick={exportReader}>{text.exportReader}</Button>}
      {exportFault && <Notice title={text.notExported} detail={exportFault} />}
      {broken && (
        <Notice title={text.broken(broken.source.name)} detail={broken.detail}>
          <div className="row">
            <Button onClick={() => fix(broken.source)}>{text.fix}</Button>
          </div>
        </Notice>
      )}
    </fieldset>
  );
}
