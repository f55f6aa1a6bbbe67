import { type ReactNode, useMemo, useState } from "react";
import { useText } from "../../../state/language.js";
import { useWorkerAnswer } from "../../../state/use-worker-answer.js";
import { SelectField } from "../../../ui/fields.js";
import { FileButton } from "../../../ui/file-button.js";
import { uiMessages } from "../../../ui/messages.js";
import { Modal } from "../../../ui/modal.js";
import { Notice } from "../../../ui/notice.js";
import type { Desk } from "../club/use-desk.js";
import { messages } from "../messages.js";
import { SquadPreview } from "./squad-preview.js";
import type { SquadReply, SquadRequest } from "./squad-worker.js";
import { TeamChoice } from "./team-choice.js";

interface ImportModalProps {
  readonly desk: Desk;
  onClose(): void;
}

const PLAYER_LIMIT = 150;
const SCALES = [5, 10, 20, 100];

const startReader = (): Worker =>
  new Worker(new URL("./squad-worker.ts", import.meta.url), { type: "module" });

/** Shows what a file holds before anything is replaced. Closing it ends the reading. */
export function ImportModal({ desk, onClose }: ImportModalProps): ReactNode {
  const text = useText(messages);
  const shared = useText(uiMessages);
  const [file, setFile] = useState<{ name: string; content: string; team?: string }>();
  const [scale, setScale] = useState("");
  const { slot, draft, edits } = desk;
  const club = desk.club.value;
  const request = useMemo(
    () =>
      file && {
        content: file.content,
        team: file.team,
        scale: Number(scale) || undefined,
        tactics: { club, edits, slot, draft },
        playerLimit: PLAYER_LIMIT,
      },
    [file, scale, club, edits, slot, draft],
  );
  const { latest, asked } = useWorkerAnswer<SquadRequest, SquadReply>(startReader, request);
  const isStale = asked !== request;
  // The teams stay while the chosen one is read, so that its button keeps the focus.
  const teams = (isStale && file?.team === undefined ? undefined : latest?.value?.teams) ?? [];
  const answer = isStale ? undefined : latest;
  const { squad, signing } = answer?.value ?? {};

  return (
    <Modal title={text.importSquad} onClose={onClose}>
      <p className="muted small">{text.importIs}</p>
      <div className="row">
        <FileButton
          label={text.chooseFile}
          accept=".csv,.tsv,.txt,.json"
          onOpen={(content, name) => setFile({ name, content })}
        />
        <SelectField
          hideLabel
          label={text.scale}
          value={scale}
          options={[
            { value: "", label: text.scaleFromFile },
            ...SCALES.map((top) => ({ value: String(top), label: text.outOf(top) })),
          ]}
          onChange={setScale}
        />
        <span className="muted small" role="status">
          {isStale ? shared.reading : file?.name}
        </span>
      </div>
      {file && answer?.error && <Notice title={shared.badFile(file.name)} detail={answer.error} />}
      {file && teams.length > 0 && (
        <TeamChoice
          teams={teams}
          chosen={file.team}
          onChoose={(team) => setFile({ ...file, team })}
        />
      )}
      {squad && !signing && <Notice title={text.squadTooLarge(PLAYER_LIMIT)} />}
      {squad && signing && <SquadPreview squad={squad} onAccept={() => desk.accept(signing)} />}
    </Modal>
  );
}
