import type { GameSave } from "@oddsmith/gamebook-agent";
import { OddsmithError } from "@oddsmith/validation";
import { type ReactNode, useRef, useState } from "react";
import { useText } from "../../state/language.js";
import { Button } from "../../ui/button.js";
import { download, downloadJson } from "../../ui/download.js";
import { FileButton } from "../../ui/file-button.js";
import { Notice } from "../../ui/notice.js";
import { bookMessages } from "./messages.js";
import { createShelf, type Shelf, type Source, type Update } from "./shelf.js";
import { runAlone } from "./worker/start.js";

/** A notice lists this many of a file's problems. The editor lists more. */
const PROBLEM_LIMIT = 5;

type Status =
  | { readonly kind: "opened"; readonly name: string; readonly previous: Shelf }
  | { readonly kind: "broken"; readonly source: Source; readonly detail: string };

interface FileBarProps {
  readonly shelf: Shelf;
  /** The game to download. The shelf holds none before the first turn. */
  readonly save: GameSave | undefined;
  readonly update: Update;
}

/** Opens and downloads books and saves. Whatever a file replaces can be put back. */
export function FileBar({ shelf, save, update }: FileBarProps): ReactNode {
  const text = useText(bookMessages).files;
  const bar = useRef<HTMLFieldSetElement>(null);
  const [status, setStatus] = useState<Status>();
  const edited = shelf.draft ?? shelf.book;
  const bundled = createShelf();

  const replace = (name: string, changes: Partial<Shelf>): void =>
    update((previous) => {
      setStatus({ kind: "opened", name, previous });
      return { ...previous, ...changes };
    });
  const openBook = async (source: Source): Promise<void> => {
    setStatus(undefined);
    const problems = await runAlone((jobs) => jobs.loadProblems(source));
    const { code, message: detail } = new OddsmithError(problems.slice(0, PROBLEM_LIMIT));
    if (problems.length === 0) replace(source.name, { ...bundled, book: source });
    // No edit gives a file another name, and one this long would not fit in storage.
    else if (code === "wrong_format" || code === "limit_exceeded") throw new Error(detail);
    else setStatus({ kind: "broken", source, detail });
  };
  const openSave = async (json: string, name: string): Promise<void> =>
    replace(name, { save: await runAlone((jobs) => jobs.readSave(shelf.book, json)) });

  /** A button that goes away once pressed, and so hands the focus on. */
  const leaving = (label: string, act?: () => void): ReactNode => (
    <Button
      onClick={() => {
        bar.current?.querySelector("button")?.focus();
        setStatus(undefined);
        act?.();
      }}
    >
      {label}
    </Button>
  );
  return (
    <fieldset ref={bar} className="row book-files" aria-label={text.label}>
      <FileButton
        label={text.openBook}
        accept=".yaml,.yml,.json,.py"
        onOpen={(content, name) => openBook({ name, text: content })}
      />
      <FileButton label={text.openSave} accept=".json" onOpen={openSave} />
      <Button onClick={() => download(edited.name, edited.text)}>{text.downloadBook}</Button>
      <Button disabled={!save} onClick={() => downloadJson("game.json", save)}>
        {text.downloadSave}
      </Button>
      {edited.text !== bundled.book.text &&
        leaving(text.bundled, () => replace(bundled.book.name, bundled))}

      {status?.kind === "opened" && (
        <Notice tone="good" title={text.opened(status.name)}>
          <div className="row">
            {leaving(text.putBack, () => replace(status.previous.book.name, status.previous))}
            {leaving(text.dismiss)}
          </div>
        </Notice>
      )}
      {status?.kind === "broken" && (
        <Notice title={text.broken(status.source.name)} detail={status.detail}>
          <div className="row">
            {leaving(text.fix, () => {
              replace(status.source.name, { draft: status.source });
              document.querySelector<HTMLElement>(".book-editor [role=textbox]")?.focus();
            })}
            {leaving(text.dismiss)}
          </div>
        </Notice>
      )}
    </fieldset>
  );
}
