import type { ReactNode } from "react";
import { useText } from "../../state/language.js";
import { CodeSample } from "../../ui/code-sample.js";
import { Page } from "../../ui/page.js";
import { StoredNotice } from "../../ui/stored-notice.js";
import { FileBar } from "./file-bar.js";
import { bookMessages } from "./messages.js";
import { PlayPanels } from "./play/play-panels.js";
import { useGame } from "./play/use-game.js";
import sample from "./sample.ts?raw";
import { useShelf } from "./shelf.js";
import { Workshop } from "./workshop/workshop.js";
import "./book.css";

export default function BookPage(): ReactNode {
  const text = useText(bookMessages);
  const { stored, update } = useShelf();
  const shelf = stored.value;
  const game = useGame(shelf, update);
  return (
    <Page title={text.title} lead={text.lead} packages={["gamebook-agent"]}>
      <StoredNotice stored={stored} />
      <PlayPanels shelf={shelf} game={game} update={update} />
      <FileBar shelf={shelf} save={shelf.save ?? game.scene?.save} update={update} />
      <Workshop book={shelf.book} draft={shelf.draft} update={update} />
      <CodeSample source={sample} />
    </Page>
  );
}
