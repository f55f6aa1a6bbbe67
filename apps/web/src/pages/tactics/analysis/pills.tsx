import { type ReactNode, startTransition, useState } from "react";
import { useFormat, useText } from "../../../state/language.js";
import { messages } from "../messages.js";
import { COLUMNS, DiagnosisModal } from "./diagnosis-modal.js";
import { FamiliarityModal } from "./familiarity-modal.js";
import type { Analysis } from "./use-analysis.js";

/** The header's two questions, with the modals that they open. Every screen shares them. */
export function Pills({ analysis }: { readonly analysis: Analysis }): ReactNode {
  const text = useText(messages);
  const format = useFormat();
  const [open, setOpen] = useState<"familiarity" | "diagnosis">();
  const { familiarity, diagnosis } = analysis;
  // Opening a modal restyles the whole page, so its content is prepared in a task of its own.
  const show = (modal: typeof open): void => startTransition(() => setOpen(modal));
  const close = (): void => setOpen(undefined);
  return (
    <div className="tactics-questions">
      <fieldset>
        <legend className="eyebrow">{text.knowsQuestion}</legend>
        <button
          type="button"
          className="pill"
          data-tone="explain"
          aria-haspopup="dialog"
          onClick={() => show("familiarity")}
        >
          <span
            className="tactics-ring"
            style={{
              background: `conic-gradient(currentColor ${familiarity.overall}turn, transparent 0)`,
            }}
          />
          {text.familiarity} {format.chance(familiarity.overall, 0)}
        </button>
      </fieldset>
      <fieldset>
        <legend className="eyebrow">{text.soundQuestion}</legend>
        {COLUMNS.map(({ list, tone }) => (
          <button
            key={list}
            type="button"
            className="pill"
            data-tone={diagnosis[list].length > 0 ? tone : "neutral"}
            aria-haspopup="dialog"
            onClick={() => show("diagnosis")}
          >
            {text.counts[list](diagnosis[list].length)}
          </button>
        ))}
      </fieldset>
      {open === "familiarity" && <FamiliarityModal analysis={analysis} onClose={close} />}
      {open === "diagnosis" && (
        <DiagnosisModal diagnosis={diagnosis} scale={analysis.scale} onClose={close} />
      )}
    </div>
  );
}
