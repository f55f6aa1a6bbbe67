import type { Exclusion } from "@oddsmith/combat-ai";
import { own } from "@oddsmith/validation";
import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { combatMessages } from "../messages.js";

/** Who was left out, and why. */
export function Exclusions({ excluded }: { readonly excluded: readonly Exclusion[] }): ReactNode {
  const { reasons } = useText(combatMessages).odds;
  return (
    excluded.length > 0 && (
      <ul className="row plain-list">
        {excluded.map(({ id, reason }) => (
          <li key={id} className="pill combat-exclusion">
            {id}: {own(reasons, reason) ?? reason}
          </li>
        ))}
      </ul>
    )
  );
}
