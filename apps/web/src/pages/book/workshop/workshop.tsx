import { memo, type ReactNode, useMemo, useRef } from "react";
import { useJob } from "../../../state/jobs/use-job.js";
import { useFormat, useText } from "../../../state/language.js";
import { CodeSample } from "../../../ui/code-sample.js";
import type { EditorHandle } from "../../../ui/editor/code-editor.js";
import { TextEditor } from "../../../ui/editor/text-editor.js";
import { JobBar } from "../../../ui/job-status.js";
import { Panel } from "../../../ui/page.js";
import { formatOf } from "../formats.js";
import type { KeptShelf, Source } from "../shelf.js";
import { startWorker } from "../worker/start.js";
import { helpTopics } from "./help.js";
import { MapPanel } from "./map-panel.js";
import { workshopMessages } from "./messages.js";
import { NoReturn } from "./no-return.js";
import { OddsPanel } from "./odds-panel.js";
import { ProblemsPanel } from "./problems-panel.js";
import { sampleFor } from "./sample-for.js";
import { useDraft } from "./use-draft.js";
import "./workshop.css";

interface WorkshopProps {
  readonly book: Source;
  readonly draft: Source | null;
  readonly goal: string | undefined;
  readonly kept: KeptShelf;
  /** Whether the analysis waits, so that the page to read comes first. */
  readonly isHeld: boolean;
}

/** The book's text, beside all that can be worked out from it. */
export const Workshop: (props: WorkshopProps) => ReactNode = memo((props: WorkshopProps) => {
  const { book, draft, goal, kept, isHeld } = props;
  const text = useText(workshopMessages);
  const help = useText(helpTopics);
  const format = useFormat();
  const editor = useRef<EditorHandle>(null);
  const draftProblems = useDraft(draft, kept);
  const job = useJob(
    startWorker,
    "analyze",
    useMemo(() => ({ book, goal }), [book, goal]),
    { pause: 0, isHeld },
  );
  const found = job.answer ?? {};
  const edited = draft ?? book;
  const syntax = formatOf(edited) === "ink" ? "ink" : "data";
  const problems = draftProblems ?? found.problems;
  const waiting = job.status === "running" ? text.waiting : text.notWorkedOut;

  const edit = (changed: string): void =>
    kept.edit((shelf) => ({ ...shelf, draft: { ...(shelf.draft ?? shelf.book), text: changed } }));

  return (
    <div className="stack book-workshop">
      <section className="book-status" aria-label={text.status.label}>
        <JobBar job={job} step={text.status.steps[found.step ?? "reading"]}>
          {text.status.done(format.number(found.solution?.states ?? 0))}
        </JobBar>
      </section>
      <div className="pair book-pair">
        <Panel title={text.editor.title} actions={<code className="muted">{edited.name}</code>}>
          <TextEditor
            {...{ syntax, problems }}
            ref={editor}
            label={text.editor.label}
            text={edited.text}
            help={help[syntax]}
            onChange={edit}
          />
          <p className="small muted">
            {text.editor.resume}{" "}
            <code>oddsmith book play {edited.name} --save game.json --player human</code>
          </p>
        </Panel>
        <div className="book-side">
          <ProblemsPanel
            {...{ problems, waiting }}
            isBroken={draftProblems !== undefined}
            onShow={(line) => editor.current?.showLine(line)}
          />
          <OddsPanel key={book.name} found={found} waiting={waiting} />
        </div>
      </div>
      <MapPanel picture={found.picture} waiting={waiting}>
        <NoReturn points={found.solution?.pointsOfNoReturn ?? []} />
      </MapPanel>
      <CodeSample {...sampleFor(book, found.solution)} />
    </div>
  );
});
