import type { ReactNode } from "react";
import { useText } from "../../state/language.js";
import { DocumentBar } from "../../ui/document/document-bar.js";
import { download } from "../../ui/download.js";
import { Page } from "../../ui/page.js";
import { FileBar } from "./file-bar.js";
import { bookMessages } from "./messages.js";
import { PlayPanels } from "./play/play-panels.js";
import { useGame } from "./play/use-game.js";
import { useShelf } from "./shelf.js";
import { Workshop } from "./workshop/workshop.js";
import "./book.css";

export default function BookPage(): ReactNode {
  const text = useText(bookMessages);
  const [shelf, kept] = useShelf();
  const game = useGame(shelf, kept);
  const { book, draft, goal } = shelf;
  const edited = draft ?? book;

  return (
    <Page title={text.title} lead={text.lead} packages={["gamebook-agent"]}>
      <PlayPanels shelf={shelf} game={game} kept={kept} />
      <FileBar shelf={shelf} save={shelf.save ?? game.scene?.save} kept={kept} />
      <Workshop {...{ book, draft, goal, kept }} isHeld={game.isOpening} />
      <DocumentBar kept={kept} onDownload={() => download(edited.name, edited.text)} />
    </Page>
  );
}
