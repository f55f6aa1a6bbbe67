import type { ReactNode } from "react";

export function Markings(): ReactNode {
  return (
    <svg
      className="tactics-markings"
      viewBox="0 0 100 108"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d="M2 2h96v104H2zM2 54h96M24 2v17h52V2M42 2V.6h16V2M24 106V89h52v17M42 106v1.4h16V106" />
      <path d="M41 19a11 11 0 0 0 18 0M41 89a11 11 0 0 1 18 0" />
      <circle cx="50" cy="54" r="11" />
    </svg>
  );
}
