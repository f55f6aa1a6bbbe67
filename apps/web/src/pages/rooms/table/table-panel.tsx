import type { SpawnTable } from "@oddsmith/room-spawner";
import type { Path } from "@oddsmith/validation";
import { type FormEvent, type ReactNode, useState } from "react";
import { useText } from "../../../state/language.js";
import type { Written } from "../../../state/text/written.js";
import type { Patch } from "../../../state/text/yaml.js";
import { Button } from "../../../ui/button.js";
import { FormFields, useForm } from "../../../ui/editor/form.js";
import { TextField } from "../../../ui/fields.js";
import { Panel } from "../../../ui/page.js";
import { LIMITS } from "../limits.js";
import { messages } from "../messages.js";
import { CapField } from "./cap-field.js";
import { RoomFields } from "./room-fields.js";
import { readTable } from "./table-text.js";
import { TypeFields } from "./type-fields.js";

interface TablePanelProps {
  readonly written: Written<SpawnTable>;
  onChange(next: Written<SpawnTable>): void;
}

function membersOf(group: string, { types }: SpawnTable): string {
  const members = Object.entries(types).filter(([, { groups }]) => groups.includes(group));
  return members.map(([name]) => name).join(", ");
}

function NewType({
  table,
  onAdd,
}: {
  readonly table: SpawnTable;
  onAdd(name: string): void;
}): ReactNode {
  const text = useText(messages);
  const [name, setName] = useState("");
  const id = name.trim();
  const isUsable = id !== "" && !Object.hasOwn(table.types, id);
  const add = (event: FormEvent): void => {
    event.preventDefault();
    if (!isUsable) return;
    onAdd(id);
    setName("");
  };
  return (
    <form className="rooms-new-type" onSubmit={add}>
      <TextField label={text.newType} value={name} onChange={setName} />
      <Button type="submit" aria-disabled={!isUsable}>
        {text.addType}
      </Button>
    </form>
  );
}

/** The table's usual settings as a form, which edits its text. */
export function TablePanel({ written, onChange }: TablePanelProps): ReactNode {
  const text = useText(messages);
  const form = useForm(written, readTable, onChange);
  const table = written.value;
  const types = Object.entries(table.types);
  // Left out of a table that extends another, a field would be inherited.
  const removal = (path: Path): Patch => [
    path,
    /^["']?extends\b/m.test(written.text) ? null : undefined,
  ];
  const set = (path: Path, value: unknown): void =>
    form.patch(value === null ? removal(path) : [path, value]);

  return (
    <Panel title={text.table}>
      <FormFields form={form}>
        <RoomFields table={table} form={form} />
        {types.slice(0, LIMITS.types).map(([name, type]) => (
          <TypeFields
            key={name}
            {...{ name, type, table }}
            onChange={(field, value) => set(["types", name, field], value)}
            onRemove={() => set(["types", name], null)}
          />
        ))}
        {Object.entries(table.groups)
          .slice(0, LIMITS.types)
          .map(([name, { cap }]) => (
            <fieldset key={name} className="rooms-entry-fields rooms-group" aria-label={name}>
              <p>
                <strong>{name}</strong>{" "}
                <span className="muted small">{text.group(membersOf(name, table))}</span>
              </p>
              <CapField value={cap} onChange={(next) => set(["groups", name, "cap"], next)} />
            </fieldset>
          ))}
        {types.length < LIMITS.types && (
          <NewType table={table} onAdd={(name) => set(["types", name], {})} />
        )}
      </FormFields>
      <p className="muted small">
        {(table.pools || types.length >= LIMITS.types) && text.restInText} {text.restarts}
      </p>
    </Panel>
  );
}
