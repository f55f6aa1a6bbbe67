import { type Party, pickOdds } from "@oddsmith/combat-ai";
import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { ChanceBars, seriesColor } from "../../../ui/figures.js";
import { Panel } from "../../../ui/page.js";
import { combatMessages } from "../messages.js";

/** The exact odds of the next attack. */
export function ChancePanel({ targets, targeting, focus }: Party): ReactNode {
  const text = useText(combatMessages).odds;
  const odds = pickOdds(targets, targeting, { focus });
  const rows = targets.map(({ playerId }, index) => ({
    key: playerId,
    label: playerId,
    chance: odds[playerId] ?? 0,
    color: seriesColor(index),
  }));
  const rule = text.rule(targeting.profile.rankWeights.join(" : "));
  return (
    <Panel
      verb="predict"
      title={text.title}
      className="combat-odds"
      actions={<span className="pill">{text.exact}</span>}
    >
      <ChanceBars rows={rows} />
      <p className="small muted">{rows.some(({ chance }) => chance > 0) ? rule : text.nobody}</p>
    </Panel>
  );
}
