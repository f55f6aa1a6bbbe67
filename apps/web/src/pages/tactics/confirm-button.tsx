import type { ReactNode } from "react";
import { Button } from "../../ui/button.js";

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
        onConfirm();
        currentTarget.closest("dialog")?.close();
      }}
    >
      {label}
    </Button>
  );
}
