import type { FightOdds } from "@oddsmith/combat-ai/fight";
import type { ReactNode } from "react";
import type { Job } from "../../../state/jobs/use-job.js";
import { useFormat, useText } from "../../../state/language.js";
import { Histogram } from "../../../ui/charts/histogram.js";
import { Segmented } from "../../../ui/fields.js";
import { ChanceBars, Stats, seriesColor } from "../../../ui/figures.js";
import { AccuracyPill, JobBar } from "../../../ui/job-status.js";
import { Panel } from "../../../ui/page.js";
import { POLICIES, type Setup } from "../setup/setup.js";
import type { FightQuestion } from "../worker/fight.js";
import { fightMessages } from "./messages.js";

interface FightPanelProps {
  readonly job: Job<FightQuestion, FightOdds>;
  readonly policy: Setup["policy"];
  onPolicy(policy: Setup["policy"]): void;
}

const OUTCOMES = ["won", "lost", "fled", "unfinished"] as const;

function Figures({
  question,
  answer: odds,
}: NonNullable<FightPanelProps["job"]["last"]>): ReactNode {
  const text = useText(fightMessages);
  const format = useFormat();
  const { outcomes, rounds, players, best } = odds;
  const shown = OUTCOMES.filter((name) => name === "won" || name === "lost" || outcomes[name] > 0);
  const falls = question.definition.players.map(({ playerId }, index) => ({
    key: playerId,
    label: playerId,
    chance: players[playerId]?.fallChance ?? 0,
    color: seriesColor(index),
  }));
  return (
    <>
      <Stats
        items={shown.map((name) => ({
          label: text.outcomes[name],
          value: format.odds(outcomes[name], odds),
        }))}
      />
      {best?.optimal === null && (
        <p className="small muted">{text.bestFound(format.bounds(best.optimalBounds))}</p>
      )}
      {rounds.mean !== null && (
        <Histogram
          title={text.rounds}
          spread={{ ...rounds, mean: rounds.mean }}
          accuracy={odds}
          color="var(--predict)"
        />
      )}
      <h3>{text.falls}</h3>
      <ChanceBars rows={falls} accuracy={odds} />
    </>
  );
}

/** How often the party wins, how long that takes, and who falls. */
export function FightPanel({ job, policy, onPolicy }: FightPanelProps): ReactNode {
  const text = useText(fightMessages);
  const { last } = job;
  const pill = last && <AccuracyPill accuracy={last.answer} isStale={!job.answer} />;
  return (
    <Panel verb="predict" title={text.title} actions={pill}>
      <div>
        <Segmented
          label={text.policy}
          value={policy}
          options={POLICIES.map((value) => ({ value, label: text.policies[value] }))}
          onChange={onPolicy}
        />
      </div>
      {last && <Figures {...last} />}
      <JobBar job={job}>{text.meanings[policy]}</JobBar>
    </Panel>
  );
}
