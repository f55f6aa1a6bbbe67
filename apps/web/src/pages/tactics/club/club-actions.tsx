import { loadDocument } from "@oddsmith/documents";
import { parseJson } from "@oddsmith/documents/json";
import { type ReactNode, useState } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { FileButton } from "../../../ui/file-button.js";
import { Modal } from "../../../ui/modal.js";
import { ConfirmButton } from "../confirm-button.js";
import { messages } from "../messages.js";
import { ImportModal } from "../squad/import-modal.js";
import { ExportModal } from "./export-modal.js";
import { loadClub } from "./load.js";
import type { Desk } from "./use-desk.js";

/** The ways in and out for a club and its squad. */
export function ClubActions({ desk }: { readonly desk: Desk }): ReactNode {
  const text = useText(messages);
  const [open, setOpen] = useState<"importSquad" | "export" | "startOver">();
  const close = (): void => setOpen(undefined);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen("importSquad")}>
        {text.importSquad}
      </Button>
      <FileButton
        label={text.openClub}
        accept=".json"
        onOpen={(json) => desk.openClub(loadDocument(parseJson(json), loadClub))}
      />
      <Button aria-haspopup="dialog" onClick={() => setOpen("export")}>
        {text.export}
      </Button>
      <Button variant="quiet" aria-haspopup="dialog" onClick={() => setOpen("startOver")}>
        {text.startOver}
      </Button>

      {open === "importSquad" && <ImportModal desk={desk} onClose={close} />}
      {open === "export" && <ExportModal desk={desk} onClose={close} />}
      {open === "startOver" && (
        <Modal title={text.startOver} onClose={close}>
          <p>{text.startOverIs}</p>
          <div className="row">
            <ConfirmButton label={text.replaceClub} onConfirm={desk.startOver} />
          </div>
        </Modal>
      )}
    </>
  );
}
