import { lineUpOf, type Squad, type TeamSummary } from "@oddsmith/tactics-diagnosis/squad";
import { wrap } from "comlink";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useText } from "../../../state/language.js";
import { SelectField } from "../../../ui/fields.js";
import { FileButton } from "../../../ui/file-button.js";
import { Notice } from "../../../ui/notice.js";
import { messages } from "../messages.js";
import type { readTeam, SquadReply, SquadRequest } from "./squad-worker.js";
import { TeamModal } from "./team-modal.js";

const PLAYER_LIMIT = 300;
const SCALES = [5, 10, 20, 100];
const SHOWN_NOTES = 5;

async function readInWorker(request: SquadRequest): Promise<SquadReply> {
  const worker = new Worker(new URL("./squad-worker.ts", import.meta.url), { type: "module" });
  const crash = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error("The squad reader could not be started."));
  });
  try {
    return await Promise.race([wrap<typeof readTeam>(worker)(request), crash]);
  } finally {
    worker.terminate();
  }
}

/** Put it in a `.row`: what it has to report takes the next line. */
export function ImportSquad({ onImport }: { onImport(squad: Squad): void }): ReactNode {
  const text = useText(messages);
  const [scale, setScale] = useState("");
  const [choice, setChoice] = useState<{ request: SquadRequest; teams: readonly TeamSummary[] }>();
  const [imported, setImported] = useState<Squad>();

  // Edits go on while the worker reads, and the import must build on the latest of them.
  const latestImport = useRef(onImport);
  useEffect(() => {
    latestImport.current = onImport;
  });

  const read = async (request: SquadRequest): Promise<void> => {
    setImported(undefined);
    const reply = await readInWorker(request);
    if ("teams" in reply) return setChoice({ request, teams: reply.teams });
    if (reply.squad.players.length > PLAYER_LIMIT)
      throw new Error(text.squadTooLarge(PLAYER_LIMIT));
    latestImport.current(reply.squad);
    setImported(reply.squad);
  };

  const table = imported?.table;
  return (
    <>
      <FileButton
        label={text.importSquad}
        accept=".csv,.tsv,.txt,.json"
        onOpen={(content) => read({ text: content, scale: Number(scale) || undefined })}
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
      {imported && (
        <Notice
          tone="good"
          title={`${text.imported(imported.players.length)} ${lineUpOf(imported).length > 0 ? text.lineUpFromFile : text.lineUpFilled}`}
          detail={table?.notes
            .slice(0, SHOWN_NOTES)
            .map(({ row, message }) => `Row ${row}: ${message}`)
            .join("\n")}
        >
          {table && (
            <details>
              <summary>{text.columnsRead(table.scale)}</summary>
              <p>
                {Object.entries(table.columns)
                  .map(([field, headers]) => `${field} ← ${headers.join(" + ")}`)
                  .join("; ")}
              </p>
              {table.unused.length > 0 && (
                <p className="muted">{`${text.columnsUnused} ${table.unused.join(", ")}`}</p>
              )}
            </details>
          )}
        </Notice>
      )}
      {choice && (
        <TeamModal
          teams={choice.teams}
          onChoose={(team) => read({ ...choice.request, team })}
          onClose={() => setChoice(undefined)}
        />
      )}
    </>
  );
}
