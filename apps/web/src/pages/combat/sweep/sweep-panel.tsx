import type { Encounter } from "@oddsmith/combat-ai/encounter";
import { type ReactNode, useMemo } from "react";
import type { Job } from "../../../state/jobs/use-job.js";
import { useFormat, useText } from "../../../state/language.js";
import type { Lines } from "../../../ui/charts/line-plot.js";
import { SelectField, Slider } from "../../../ui/fields.js";
import { seriesColor } from "../../../ui/figures.js";
import { KnobPanel } from "../knob-panel.js";
import { combatMessages } from "../messages.js";
import { RANGES } from "../setup/ranges.js";
import { KNOBS, type SweepSetup } from "../setup/setup.js";
import { Verdict } from "../verdict.js";
import type { SweepQuestion, Swept } from "../worker/sweep.js";

interface SweepPanelProps {
  readonly job: Job<SweepQuestion, Swept>;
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
export function SweepPanel({ job, party, sweep, onChange }: SweepPanelProps): ReactNode {
  const { sweep: text, party: partyText, profile: profileText } = useText(combatMessages);
  const format = useFormat();
  const { last } = job;
  const question = { ...sweep, party };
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

  return (
    <KnobPanel
      {...{ job, lines }}
      title={text.title}
      chartLabel={text.plot(knobLabel)}
      note={text.assumes}
    >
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
        <Verdict tuning={last.answer.tuning} knobLabel={knobLabel} goal={last.question.goal / 100}>
          <p>
            {text.gives(
              heroOf(last.question),
              format.odds(last.answer.tuning.share, last.answer.tuning),
              last.question.attacks,
            )}
          </p>
        </Verdict>
      )}
    </KnobPanel>
  );
}
