import type { PickExplanation } from "@oddsmith/combat-ai";
import type { ReactNode } from "react";
import { useFormat, useText } from "../../state/language.js";
import type { HeroName } from "./ambush.js";
import { homeMessages } from "./messages.js";

export function LastPick({ pick }: { readonly pick: PickExplanation }): ReactNode {
  const text = useText(homeMessages);
  const format = useFormat();
  const nameOf = (id: string): string => text.heroes[id as HeroName];
  const chosen = pick.candidates.find(({ id }) => id === pick.picked);
  return (
    <>
      <table className="home-scores small">
        <thead>
          <tr>
            <th>{text.hero}</th>
            {[text.armor, text.wounds, text.noise, text.total].map((title) => (
              <th key={title} className="numeric">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pick.candidates.map(({ id, terms, noise, total }) => (
            <tr key={id} data-picked={id === pick.picked}>
              <th scope="row">{nameOf(id)}</th>
              {Object.entries({ def: terms.def, finisher: terms.finisher, noise, total }).map(
                ([column, points = 0]) => (
                  <td key={column} className="numeric">
                    {format.number(points)}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {chosen && (
        <p className="small" aria-live="polite">
          {text.verdict(nameOf(chosen.id), chosen.rank, format.chance(chosen.rankChance, 0))}{" "}
          <span className="muted">{text.baseScore(format.number(chosen.terms.position ?? 0))}</span>
        </p>
      )}
    </>
  );
}
