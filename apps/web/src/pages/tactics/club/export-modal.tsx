import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { downloadJson } from "../../../ui/download.js";
import { Modal } from "../../../ui/modal.js";
import { messages } from "../messages.js";
import type { Desk } from "./use-desk.js";

interface ExportModalProps {
  readonly desk: Desk;
  onClose(): void;
}

const FILES = ["club", "tactic", "squad"] as const;
const COMMAND = "oddsmith tactics analyze tactic.json --club club.json --squad squad.json";

function downloadFile(file: (typeof FILES)[number], { club, draft, squad }: Desk): void {
  downloadJson(`${file}.json`, { club, tactic: draft, squad }[file]);
}

export function downloadAll(desk: Desk): void {
  for (const file of FILES) downloadFile(file, desk);
}

export function ExportModal({ desk, onClose }: ExportModalProps): ReactNode {
  const text = useText(messages);

  return (
    <Modal title={text.export} onClose={onClose}>
      <ul className="plain-list stack offers">
        {FILES.map((file) => (
          <li key={file}>
            <Button onClick={() => downloadFile(file, desk)}>{file}.json</Button>
            <span className="small">{text.files[file]}</span>
          </li>
        ))}
      </ul>
      <p className="muted small">{text.cliReads}</p>
      <code className="well" lang="en">
        {COMMAND}
      </code>
    </Modal>
  );
}
