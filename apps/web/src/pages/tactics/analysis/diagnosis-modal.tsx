import { type Diagnosis, formatDiagnosis, type Insight } from "@oddsmith/tactics-diagnosis";
import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { Modal } from "../../../ui/modal.js";
import { labels, locales, messages } from "../messages.js";
import { InsightCard } from "./insight-card.js";

interface DiagnosisModalProps {
  readonly diagnosis: Diagnosis;
  readonly scale: number;
  onClose(): void;
}

export const COLUMNS = [
  { list: "conflicts", tone: "bad" },
  { list: "weaknesses", tone: "warn" },
  { list: "strengths", tone: "good" },
] as const;

/** A rule may be raised once for each flank, or once for each slot. */
function keyOf({ code, evidence: { side, slots } }: Insight): string {
  return JSON.stringify([code, side, slots]);
}

export function DiagnosisModal({ diagnosis, scale, onClose }: DiagnosisModalProps): ReactNode {
  const text = useText(messages);
  const locale = useText(locales);
  const formatted = formatDiagnosis(diagnosis, locale);
  const words = useText(labels);
  return (
    <Modal wide title={text.diagnosis} onClose={onClose}>
      <p className="well small">{text.diagnosisIs}</p>
      <div className="columns tactics-diagnosis">
        {COLUMNS.map(({ list, tone }) => (
          <section key={list} className="stack" data-tone={tone} aria-label={text.columns[list]}>
            <h3>{text.columns[list]}</h3>
            {formatted[list].length === 0 && <p className="muted small">{text.nothingFound}</p>}
            {formatted[list].map((insight) => (
              <InsightCard key={keyOf(insight)} insight={insight} scale={scale} />
            ))}
          </section>
        ))}
      </div>
      {diagnosis.skipped.length > 0 && (
        <details className="small">
          <summary>{text.skipped(diagnosis.skipped.length)}</summary>
          <ul className="muted">
            {diagnosis.skipped.map(({ code, needs: missing }) => (
              <li key={code}>
                {locale.messages[code].title}: {missing.map(words.need).join(", ")}
              </li>
            ))}
          </ul>
        </details>
      )}
    </Modal>
  );
}
