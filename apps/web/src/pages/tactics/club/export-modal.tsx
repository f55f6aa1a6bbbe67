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

export function ExportModal({ desk, onClose }: ExportModalProps): ReactNode {
  const text = useText(messages);
  const contents = { club: desk.club.value, tactic: desk.draft, squad: desk.squad.value };
  return (
    <Modal title={text.export} onClose={onClose}>
      <ul className="plain-list stack tactics-files">
        {FILES.map((file) => (
          <li key={file}>
            <Button onClick={() => downloadJson(`${file}.json`, contents[file])}>
              {file}.json
            </Button>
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
