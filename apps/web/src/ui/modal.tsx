import { type ReactNode, useEffect, useId, useRef } from "react";
import { useText } from "../state/language.js";
import { Button } from "./button.js";
import { uiMessages } from "./messages.js";

interface ModalProps {
  readonly title: string;
  readonly wide?: boolean;
  onClose(): void;
  readonly children: ReactNode;
}

/** Open while it is rendered. The native dialog traps focus, closes on Escape and returns focus. */
export function Modal({ title, wide, onClose, children }: ModalProps): ReactNode {
  const text = useText(uiMessages);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className={wide ? "modal wide" : "modal"}
      aria-labelledby={titleId}
      closedby="any"
      onClose={onClose}
    >
      <div className="stack">
        <div className="modal-heading">
          <h2 id={titleId}>{title}</h2>
          <Button onClick={() => dialog.current?.close()}>{text.close}</Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
