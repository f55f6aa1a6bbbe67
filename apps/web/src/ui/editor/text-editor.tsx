import { lazy, type ReactNode, type RefObject, Suspense, useState } from "react";
import { useText } from "../../state/language.js";
import { Button } from "../button.js";
import { Modal } from "../modal.js";
import type { EditorHandle, EditorProps } from "./code-editor.js";
import type { HelpTopic } from "./help.js";
import { editorMessages } from "./messages.js";
import "./editor.css";

// A page can be used before the editor's code has come.
const CodeEditor = lazy(() => import("./code-editor.js"));

interface TextEditorProps extends Omit<EditorProps, "ref"> {
  readonly ref: RefObject<EditorHandle | null>;
  readonly help: readonly HelpTopic[];
  /** More buttons for its toolbar. */
  readonly children?: ReactNode;
}

/** The editor of every page, with search, problems at their lines and help on the format. */
export function TextEditor({ help, children, ...editor }: TextEditorProps): ReactNode {
  const text = useText(editorMessages);
  const [showsHelp, setShowsHelp] = useState(false);
  return (
    <div className="text-editor">
      <div className="row">
        {children}
        <Button variant="quiet" onClick={() => editor.ref.current?.search()}>
          {text.search}
        </Button>
        <Button variant="quiet" aria-haspopup="dialog" onClick={() => setShowsHelp(true)}>
          {text.help}
        </Button>
      </div>
      <div className="editor-frame">
        <Suspense>
          <CodeEditor {...editor} />
        </Suspense>
      </div>
      {showsHelp && (
        <Modal title={text.help} onClose={() => setShowsHelp(false)}>
          {help.map(([explanation, example]) => (
            <figure key={example} className="editor-topic">
              <figcaption>{explanation}</figcaption>
              <pre className="code" lang="en">
                {example}
              </pre>
            </figure>
          ))}
        </Modal>
      )}
    </div>
  );
}
