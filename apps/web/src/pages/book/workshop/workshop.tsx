import { lazy, memo, type ReactNode, Suspense, useRef } from "react";
import { useText } from "../../../state/language.js";
import { Panel } from "../../../ui/page.js";
import type { Source, Update } from "../shelf.js";
import type { EditorHandle } from "./editor.js";
import { MapPanel } from "./map-panel.js";
import { workshopMessages } from "./messages.js";
import { OddsPanel } from "./odds-panel.js";
import { ProblemsPanel } from "./problems-panel.js";
import { StatusBar } from "./status-bar.js";
import { useAnalysis } from "./use-analysis.js";
import { useDraft } from "./use-draft.js";
import "./workshop.css";

// The story can be read before the editor's code has come.
const Editor = lazy(() => import("./editor.js"));

interface WorkshopProps {
  readonly book: Source;
  readonly draft: Source | null;
  readonly update: Update;
}

/** The book's text, beside all that can be worked out from it. */
export const Workshop: (props: WorkshopProps) => ReactNode = memo((props: WorkshopProps) => {
  const { book, draft, update } = props;
  const text = useText(workshopMessages);
  const editor = useRef<EditorHandle>(null);
  const draftProblems = useDraft(draft, update);
  const analysis = useAnalysis(book);
  const edited = draft ?? book;
  const isBroken = draftProblems.length > 0;
  const waiting = analysis.status === "running" ? text.waiting : text.notWorkedOut;

  const edit = (changed: string): void =>
    update((shelf) => ({ ...shelf, draft: { ...(shelf.draft ?? shelf.book), text: changed } }));
  return (
    <div className="stack book-workshop">
      <StatusBar analysis={analysis} />
      <div className="book-pair">
        <Panel
          title={text.editor.title}
          className="book-editor-panel"
          actions={<code className="muted">{edited.name}</code>}
        >
          <div className="book-editor">
            <Suspense>
              <Editor ref={editor} label={text.editor.label} text={edited.text} onChange={edit} />
            </Suspense>
          </div>
          <p className="small muted">
            {text.editor.resume}{" "}
            <code>oddsmith book play {edited.name} --save game.json --player human</code>
          </p>
        </Panel>
        <div className="book-side">
          <ProblemsPanel
            problems={isBroken ? draftProblems : analysis.problems}
            {...{ isBroken, waiting }}
            onShow={(line) => editor.current?.showLine(line)}
          />
          <OddsPanel analysis={analysis} waiting={waiting} />
        </div>
      </div>
      <MapPanel picture={analysis.picture} waiting={waiting} />
    </div>
  );
});
