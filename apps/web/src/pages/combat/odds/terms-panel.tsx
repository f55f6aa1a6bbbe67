import { explainOdds, type Party } from "@oddsmith/combat-ai";
import type { ReactNode } from "react";
import { useFormat, useText } from "../../../state/language.js";
import { Panel } from "../../../ui/page.js";
import { combatMessages } from "../messages.js";
import { Exclusions } from "./exclusions.js";
import { ScoreBars } from "./score-bars.js";

/** The score terms behind the odds of the next attack. */
export function TermsPanel({ targets, targeting, focus }: Party): ReactNode {
  const text = useText(combatMessages).odds;
  const format = useFormat();
  const { candidates, excluded } = explainOdds(targets, targeting, { focus });
  const { noise } = targeting.profile;
  const rows = candidates.map(({ id, terms, score }) => ({ label: id, terms, score }));
  return (
    <Panel verb="explain" title={text.termsTitle}>
      <ScoreBars noise={noise} rows={rows} />
      <Exclusions excluded={excluded} />
      {noise > 0 && rows.length > 0 && (
        <p className="small muted">{text.whisker(format.number(noise))}</p>
      )}
    </Panel>
  );
}
