import type { RolledStart } from "@oddsmith/gamebook-agent/solver";
import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { ChanceBars } from "../../../ui/figures.js";
import { workshopMessages } from "./messages.js";

/** The best chance with each value that the opening can roll. */
export function Starts({ starts }: { readonly starts: readonly RolledStart[] }): ReactNode {
  const text = useText(workshopMessages).odds;
  return starts.map(({ kind, name, values }) => (
    <details key={`${kind} ${name}`} className="small">
      <summary>{text.byStart(name)}</summary>
      <ChanceBars
        rows={values.map(({ value, optimal }) => ({
          key: `${value}`,
          label: value,
          chance: optimal,
        }))}
      />
    </details>
  ));
}
