import type { TeamSummary } from "@oddsmith/tactics-diagnosis/squad";
import { foldName } from "@oddsmith/validation";
import { type ReactNode, useState } from "react";
import { messageOf } from "../../../state/attempt.js";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { TextField } from "../../../ui/fields.js";
import { Modal } from "../../../ui/modal.js";
import { Notice } from "../../../ui/notice.js";
import { messages } from "../messages.js";

interface TeamModalProps {
  readonly teams: readonly TeamSummary[];
  onChoose(name: string): Promise<void>;
  onClose(): void;
}

const SHOWN_TEAMS = 12;

export function TeamModal({ teams, onChoose, onClose }: TeamModalProps): ReactNode {
  const text = useText(messages);
  const [search, setSearch] = useState("");
  const [fault, setFault] = useState<string>();
  const typed = foldName(search);
  const found = teams.filter(({ name }) => foldName(name).includes(typed));
  const choose = (name: string, button: HTMLElement): Promise<void> =>
    onChoose(name).then(
      // Closing the dialog itself hands the focus back.
      () => button.closest("dialog")?.close(),
      (error) => setFault(messageOf(error)),
    );
  return (
    <Modal title={text.chooseTeam} onClose={onClose}>
      <TextField label={text.searchTeams(teams.length)} value={search} onChange={setSearch} />
      <div className="row">
        {found.slice(0, SHOWN_TEAMS).map(({ name, kind }) => (
          <Button key={`${kind} ${name}`} onClick={(event) => choose(name, event.currentTarget)}>
            {kind === "nation" ? text.nation(name) : name}
          </Button>
        ))}
        {found.length === 0 && <p className="muted small">{text.nothingFound}</p>}
        {found.length > SHOWN_TEAMS && (
          <span className="muted small">+{found.length - SHOWN_TEAMS}</span>
        )}
      </div>
      {fault && <Notice title={fault} />}
    </Modal>
  );
}
