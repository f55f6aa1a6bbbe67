import { loadDocument } from "@oddsmith/documents";
import { parseJson } from "@oddsmith/documents/json";
import { type ReactNode, useState } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { FileButton } from "../../../ui/file-button.js";

import { messages } from "../messages.js";
import { ImportModal } from "../squad/import-modal.js";
import { ExportModal } from "./export-modal.js";

import type { Desk } from "./use-desk.js";

/** The ways in and out for a club and its squad. */
export function ClubActions({ desk }: { readonly desk: Desk }): ReactNode {
  const text = useText(messages);
  const [open, setOpen] = useState<"importSquad" | "export">();
  const openFile = (json: string): void =>
    desk.kept.open(loadDocument(parseJson(json), desk.withFile));
  const close = (): void => setOpen(undefined);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen("importSquad")}>
        {text.importSquad}
      </Button>
      <FileButton label={text.openClub} accept=".json" onOpen={openFile} />
      <FileButton label={text.openTactic} accept=".json" onOpen={openFile} />
      <Button aria-haspopup="dialog" onClick={() => setOpen("export")}>
        {text.export}
      </Button>
      <Button variant="quiet" onClick={() => desk.kept.openExample()}>
        {text.startOver}
      </Button>
      {open === "importSquad" && <ImportModal desk={desk} onClose={close} />}
      {open === "export" && <ExportModal desk={desk} onClose={close} />}
    </>
  );
}
