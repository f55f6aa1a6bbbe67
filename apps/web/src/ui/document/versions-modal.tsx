import { type ReactNode, useState } from "react";
import { attempt } from "../../state/attempt.js";
import type { Version } from "../../state/document/versions.js";
import { language, useText } from "../../state/language.js";
import { Button } from "../button.js";
import { download } from "../download.js";
import { Modal } from "../modal.js";
import { Notice } from "../notice.js";
import { documentMessages } from "./messages.js";

interface VersionsModalProps {
  readonly versions: readonly Version[];
  /** Throws if the version does not open. */
  onRestore(version: Version): void;
  onRemove(version: Version): void;
  onClose(): void;
}

export function VersionsModal(props: VersionsModalProps): ReactNode {
  const { versions, onRestore, onRemove, onClose } = props;
  const text = useText(documentMessages);
  const times = new Intl.DateTimeFormat(language.use(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const [error, setError] = useState<string>();

  const restore = (version: Version, button: HTMLElement): void => {
    const refusal = attempt(() => onRestore(version)).error;
    setError(refusal);
    if (refusal === undefined) button.closest("dialog")?.close();
  };

  return (
    <Modal title={text.versions} onClose={onClose}>
      <p className="muted small">{versions.length > 0 ? text.versionsAre : text.noVersions}</p>
      {error && <Notice title={text.notRestored} detail={error} />}
      <ul className="plain-list stack">
        {versions.map((version) => (
          <li key={version.key} className="row spread document-version">
            <p>
              <strong>{version.title}</strong>
              <span className="muted small">
                {text.reasons[version.reason]} · {times.format(version.time)}
              </span>
            </p>
            <div className="row">
              <Button onClick={({ currentTarget }) => restore(version, currentTarget)}>
                {text.restore}
              </Button>
              {version.reason === "damaged" && (
                <Button onClick={() => download("oddsmith-stored.json", version.text)}>
                  {text.download}
                </Button>
              )}
              <Button
                variant="quiet"
                onClick={() => confirm(text.confirmRemove) && onRemove(version)}
              >
                {text.remove}
              </Button>
            </div>
          </li>
        ))}
      </ul>
    </Modal>
  );
}
