import type { Encounter } from "@oddsmith/combat-ai/encounter";
import { type ReactNode, useMemo } from "react";
import { useJob } from "../../../state/jobs/use-job.js";
import { useFormat, useText } from "../../../state/language.js";
import { LineChart } from "../../../ui/charts/line-chart.js";
import type { Lines } from "../../../ui/charts/line-plot.js";
import { SelectField, Slider } from "../../../ui/fields.js";
import { seriesColor } from "../../../ui/figures.js";
import { AccuracyPill, JobBar } from "../../../ui/job-status.js";
import { Panel } from "../../../ui/page.js";
import { combatMessages } from "../messages.js";
import { RANGES } from "../setup/ranges.js";
import { KNOBS, type SweepSetup } from "../setup/setup.js";
import { Verdict } from "../verdict.js";
import { startWorker } from "../worker/start.js";
import type { SweepQuestion, Swept } from "../worker/sweep.js";

interface SweepPanelProps {
  readonly party: Encounter;
  readonly sweep: SweepSetup;
  onChange(sweep: SweepSetup): void;
}

function heroOf({ party, hero }: SweepQuestion): string {
  return party.players[hero]?.playerId ?? "";
}

function linesOf({ party, hero, goal }: SweepQuestion, swept: Swept, xLabel: string): Lines {
  const series = party.players.map(({ playerId }, index) => ({
    label: playerId,
    color: seriesColor(index),
    points: swept.points.map(({ value, shares, errorBounds }) => ({
      x: value,
      y: shares[playerId] ?? 0,
      margin: errorBounds[playerId],
    })),
  }));
  const at = { x: swept.tuning.value, y: swept.tuning.share };
  return { series, xLabel, unit: "chance", goal: { y: goal / 100, at, color: seriesColor(hero) } };
}

/** Each hero's share of the attacks as one value changes. */
export function SweepPanel({ party, sweep, onChange }: SweepPanelProps): ReactNode {
  const { sweep: text, party: partyText, profile: profileText } = useText(combatMessages);
  const format = useFormat();
  const question = useMemo(
    () => ({ ...sweep, hero: Math.min(sweep.hero, party.players.length - 1), party }),
    [sweep, party],
  );
  const job = useJob(startWorker, "sweep", question);
  const { last } = job;
  const change = (changes: Partial<SweepSetup>): void => onChange({ ...sweep, ...changes });
  const labelOf = (asked: SweepQuestion): string =>
    asked.knob === "def" || asked.knob === "hp"
      ? text.stat(partyText.stats[asked.knob], heroOf(asked))
      : profileText.settings[asked.knob];
  const knobLabel = labelOf(last?.question ?? question);
  const lines = useMemo(
    () => last && linesOf(last.question, last.answer, knobLabel),
    [last, knobLabel],
  );
  const pill = last && <AccuracyPill accuracy={last.answer.tuning} isStale={!job.answer} />;

  return (
    <Panel verb="predict" title={text.title} actions={pill}>
      <div className="combat-sweep">
        <div className="stack">
          <div className="fields">
            <SelectField
              label={text.hero}
              value={String(question.hero)}
              options={party.players.map(({ playerId }, index) => ({
                value: String(index),
                label: playerId,
              }))}
              onChange={(hero) => change({ hero: Number(hero) })}
            />
            <SelectField
              label={text.vary}
              value={sweep.knob}
              options={KNOBS.map((knob) => ({
                value: knob,
                label: labelOf({ ...question, knob }),
              }))}
              onChange={(knob) => change({ knob })}
            />
            <Slider
              label={text.goal}
              value={sweep.goal}
              onChange={(goal) => change({ goal })}
              {...RANGES.goal}
            />
            <Slider
              label={text.attacks}
              value={sweep.attacks}
              onChange={(attacks) => change({ attacks })}
              {...RANGES.attacks}
            />
          </div>
          {last && (
            <Verdict
              tuning={last.answer.tuning}
              knobLabel={knobLabel}
              goal={last.question.goal / 100}
            >
              <p>
                {text.gives(
                  heroOf(last.question),
                  format.odds(last.answer.tuning.share, last.answer.tuning),
                  last.question.attacks,
                )}
              </p>
            </Verdict>
          )}
        </div>
        <LineChart label={text.plot(knobLabel)} lines={lines} />
      </div>
      <JobBar job={job}>{text.assumes}</JobBar>
    </Panel>
  );
}
