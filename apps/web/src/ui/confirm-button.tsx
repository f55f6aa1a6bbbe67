import { type ReactNode, startTransition } from "react";
import { Button } from "./button.js";

interface ConfirmButtonProps {
  readonly label: string;
  onConfirm(): void;
}

/** Ends a modal. Closing the dialog itself, rather than removing it, hands the focus back. */
export function ConfirmButton({ label, onConfirm }: ConfirmButtonProps): ReactNode {
  return (
    <Button
      variant="primary"
      onClick={({ currentTarget }) => {
        // Closing restyles the whole page, so the result is drawn in a task of its own.
        startTransition(onConfirm);
        currentTarget.closest("dialog")?.close();
      }}
    >
      {label}
    </Button>
  );
}
