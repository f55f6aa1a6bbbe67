import { type ReactNode, useRef } from "react";
import { useText } from "../../state/language.js";
import type { LineProblem } from "../../state/text/problems.js";
import { latestText, type Written } from "../../state/text/written.js";
import { Button } from "../button.js";
import { download } from "../download.js";
import { FileButton } from "../file-button.js";
import { Notice } from "../notice.js";
import { Panel } from "../page.js";
import type { EditorHandle } from "./code-editor.js";
import type { HelpTopic } from "./help.js";
import { editorMessages } from "./messages.js";
import { ProblemList } from "./problem-list.js";
import { TextEditor } from "./text-editor.js";

interface WrittenPanelProps {
  readonly title: string;
  readonly actions?: ReactNode;
  readonly labels: { readonly text: string; readonly open: string };
  /** The name that it downloads under. */
  readonly file: string;
  readonly written: Written<unknown>;
  /** What was found in the text that loaded. */
  readonly findings?: readonly LineProblem[];
  readonly titles?: Readonly<Record<string, string>>;
  readonly help: readonly HelpTopic[];
  onType(text: string): void;
  /** Throws on a bad file. */
  onOpen(text: string, name: string): void;
}

/** A definition as YAML, with its problems, and the ways in and out for its file. */
export function WrittenPanel(props: WrittenPanelProps): ReactNode {
  const { title, actions, labels, file, written, findings, titles, help, onType, onOpen } = props;
  const text = useText(editorMessages);
  const editor = useRef<EditorHandle>(null);
  const { draft } = written;
  const problems = draft?.problems ?? findings;
  return (
    <Panel title={title} actions={actions}>
      <TextEditor
        {...{ problems, help }}
        ref={editor}
        label={labels.text}
        text={latestText(written)}
        onChange={onType}
      >
        <FileButton label={labels.open} accept=".json,.yaml,.yml" onOpen={onOpen} />
        <Button onClick={() => download(file, latestText(written))}>{text.download(file)}</Button>
      </TextEditor>
      {draft && <Notice tone="warn" title={text.broken} />}
      <ProblemList
        problems={problems ?? []}
        titles={titles}
        onShow={(line) => editor.current?.showLine(line)}
      />
    </Panel>
  );
}
