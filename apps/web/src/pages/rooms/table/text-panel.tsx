import { classicTable, type SpawnTable } from "@oddsmith/room-spawner";
import { cryptTable, mineTable } from "@oddsmith/samples/rooms";
import type { ReactNode } from "react";
import type { KeptDocument } from "../../../state/document/kept-document.js";
import { useText } from "../../../state/language.js";
import type { LineProblem } from "../../../state/text/problems.js";
import { latestText, typed, type Written, written } from "../../../state/text/written.js";
import { WrittenPanel } from "../../../ui/editor/written-panel.js";
import { Segmented } from "../../../ui/fields.js";
import { messages } from "../messages.js";
import type { Setup } from "../setup.js";
import { helpTopics } from "./help.js";
import { readTable, tableText, textOf } from "./table-text.js";

interface TextPanelProps {
  readonly table: Written<SpawnTable>;
  readonly findings: readonly LineProblem[] | undefined;
  readonly kept: KeptDocument<Setup>;
}

const PRESETS = {
  classic: textOf(classicTable),
  crypt: textOf(cryptTable),
  mine: textOf(mineTable),
};
const PRESET_NAMES = ["classic", "crypt", "mine"] as const;

/** The table as its file, which can say all that the form cannot. */
export function TextPanel({ table, findings, kept }: TextPanelProps): ReactNode {
  const text = useText(messages);
  const withText = (next: string): Setup => ({
    ...kept.state().value,
    table: written(next, readTable),
  });
  const preset = PRESET_NAMES.find((name) => PRESETS[name] === latestText(table));

  const choose = (name: keyof typeof PRESETS): void => {
    // A table of the visitor's own is set aside first.
    if (preset) kept.edit(() => withText(PRESETS[name]));
    else kept.openExample(withText(PRESETS[name]));
  };

  const presets = (
    <Segmented
      label={text.preset}
      value={preset ?? ""}
      options={PRESET_NAMES.map((value) => ({ value, label: text.presets[value] }))}
      onChange={(name) => name && choose(name)}
    />
  );
  return (
    <WrittenPanel
      title={text.asText}
      actions={presets}
      labels={text.labels}
      file="table.yaml"
      written={table}
      findings={findings}
      titles={text.problems}
      help={useText(helpTopics)}
      onType={(next) => kept.edit((old) => ({ ...old, table: typed(old.table, next, readTable) }))}
      onOpen={(content, name) => kept.open(withText(tableText(content, name)))}
    />
  );
}
