import { classicTable, type SpawnTable, type TableDefinition } from "@oddsmith/room-spawner";
import { cryptTable } from "@oddsmith/samples/rooms";
import { memo, type ReactNode, useState } from "react";
import { attempt } from "../../state/attempt.js";
import { useText } from "../../state/language.js";
import { Button } from "../../ui/button.js";
import { downloadJson } from "../../ui/download.js";
import { Segmented } from "../../ui/fields.js";
import { FileButton } from "../../ui/file-button.js";
import { Notice } from "../../ui/notice.js";
import { Panel } from "../../ui/page.js";
import { CapField } from "./cap-field.js";
import { messages } from "./messages.js";
import { RoomFields } from "./room-fields.js";
import { loadPageTable, refuseAbove } from "./setup.js";
import { TypeFields } from "./type-fields.js";

interface TablePanelProps {
  readonly table: SpawnTable;
  onChange(table: SpawnTable): void;
}

const PRESETS = { classic: classicTable, crypt: cryptTable };
const PRESET_NAMES = ["classic", "crypt"] as const;

async function readTableFile(text: string, name: string): Promise<SpawnTable> {
  refuseAbove("characters", text.length);
  const { readTable } = await (/\.json$/i.test(name)
    ? import("@oddsmith/room-spawner/json")
    : import("@oddsmith/room-spawner/yaml"));
  const resolve = (base: string) => (base === "classic" ? classicTable : undefined);
  return loadPageTable(readTable(text, { resolve }));
}

function membersOf(group: string, { types }: SpawnTable): string {
  const members = Object.entries(types).filter(([, { groups }]) => groups.includes(group));
  return members.map(([name]) => name).join(", ");
}

function TableEditor({ table, onChange }: TablePanelProps): ReactNode {
  const text = useText(messages);
  const [refusal, setRefusal] = useState<string>();
  const accept = (next: SpawnTable): void => {
    setRefusal(undefined);
    onChange(next);
  };
  // An edit is a small table that extends the current one.
  const edit = (change: TableDefinition): void => {
    const { value, error } = attempt(() => loadPageTable({ extends: table, ...change }));
    if (value) accept(value);
    else setRefusal(error);
  };

  const presets = (
    <Segmented
      label={text.preset}
      value={PRESET_NAMES.find((name) => PRESETS[name] === table) ?? ""}
      options={PRESET_NAMES.map((value) => ({ value, label: text.presets[value] }))}
      onChange={(name) => name !== "" && accept(PRESETS[name])}
    />
  );
  return (
    <Panel title={text.table} actions={presets}>
      <RoomFields table={table} onEdit={edit} />
      {Object.entries(table.types).map(([name, type]) => (
        <TypeFields
          key={name}
          {...{ name, type, table }}
          onChange={(next) => edit({ types: { [name]: next } })}
        />
      ))}
      {Object.entries(table.groups).map(([name, { cap }]) => (
        <fieldset key={name} className="rooms-entry-fields rooms-group" aria-label={name}>
          <p>
            <strong>{name}</strong>{" "}
            <span className="muted small">{text.group(membersOf(name, table))}</span>
          </p>
          <CapField value={cap} onChange={(next) => edit({ groups: { [name]: { cap: next } } })} />
        </fieldset>
      ))}
      {refusal && <Notice title={text.badEdit} detail={refusal} />}
      <div className="row rooms-table-files">
        <FileButton
          label={text.openTable}
          accept=".json,.yaml,.yml"
          onOpen={async (source, name) => accept(await readTableFile(source, name))}
        />
        <Button onClick={() => downloadJson("table.json", table)}>{text.downloadTable}</Button>
        <span className="muted small">{text.restarts}</span>
      </div>
    </Panel>
  );
}

/** It is large, and a step in the dungeon changes nothing in it. */
export const TablePanel: (props: TablePanelProps) => ReactNode = memo(TableEditor);
