import type { ReactNode } from "react";

interface DieProps {
  readonly face: string;
  readonly part: "tens" | "units" | "unused";
}

/** A ten-sided die, seen from above. */
export function Die({ face, part }: DieProps): ReactNode {
  return (
    <svg className="book-die" data-part={part} viewBox="0 0 52 52" aria-hidden="true">
      <path d="M26 1 50 21v12L26 51 2 33V21z" />
      <path d="M26 1 42 33 26 42 10 33zM2 33h8m32 0h8M26 42v9" />
      <text x={26} y={32}>
        {face}
      </text>
    </svg>
  );
}
