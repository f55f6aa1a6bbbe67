import { explainOdds } from "@oddsmith/combat-ai";
import type { Encounter } from "@oddsmith/combat-ai/encounter";
import { type ReactNode, useMemo } from "react";
import { attempt } from "../../../state/attempt.js";
import { useFormat, useText } from "../../../state/language.js";
import { ChanceBars, seriesColor } from "../../../ui/figures.js";
import { Notice } from "../../../ui/notice.js";
import { Panel } from "../../../ui/page.js";
import { combatMessages } from "../messages.js";
import { nextAttack } from "../next-attack.js";
import { Exclusions } from "./exclusions.js";
import { ScoreBars } from "./score-bars.js";

interface NextPanelsProps {
  readonly party: Encounter;
  /** The form that stands beside each of the two panels. */
  readonly beside: readonly [ReactNode, ReactNode];
}

function explainNext(party: Encounter) {
  const { targeting, situation } = nextAttack(party);
  return { ...explainOdds(party.players, targeting, situation), profile: targeting.profile };
}

/** The exact odds of the next attack, and the score terms behind them. */
export function NextPanels({ party, beside }: NextPanelsProps): ReactNode {
  const text = useText(combatMessages).odds;
  const format = useFormat();
  const { value: next, error } = useMemo(() => attempt(() => explainNext(party)), [party]);
  const { candidates = [], excluded = [], pickBy, profile = party.profile } = next ?? {};
  const isRanked = pickBy === "rank";
  const noise = isRanked ? profile.noise : 0;
  const rule = isRanked ? text.rule(profile.rankWeights.join(" : ")) : text.byWeight;
  const rows = party.players.map(({ playerId }, index) => ({
    key: playerId,
    label: playerId,
    chance: candidates.find(({ id }) => id === playerId)?.chance ?? 0,
    color: seriesColor(index),
  }));

  return (
    <div className="pair">
      {beside[0]}
      <Panel
        verb="predict"
        title={text.title}
        className="combat-odds"
        actions={next && <span className="pill">{text.exact}</span>}
      >
        {next ? <ChanceBars rows={rows} /> : <Notice title={text.failed} detail={error} />}
        {next && <p className="small muted">{candidates.length > 0 ? rule : text.nobody}</p>}
      </Panel>
      {beside[1]}
      <Panel verb="explain" title={text.termsTitle}>
        <ScoreBars
          noise={noise}
          rows={candidates.map(({ id, terms, score }) => ({ label: id, terms, score }))}
        />
        <Exclusions excluded={excluded} />
        {noise > 0 && candidates.length > 0 && (
          <p className="small muted">{text.whisker(format.number(noise))}</p>
        )}
      </Panel>
    </div>
  );
}
