import type { EncounterDefinition } from "@oddsmith/combat-ai/encounter";
import { type ReactNode, useMemo } from "react";
import type { Job } from "../../../state/jobs/use-job.js";
import { useFormat, useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import type { Lines } from "../../../ui/charts/line-plot.js";
import type { Form } from "../../../ui/editor/form.js";
import { SelectField, Slider } from "../../../ui/fields.js";
import { KnobPanel } from "../knob-panel.js";
import { combatMessages } from "../messages.js";
import { RANGES } from "../setup/ranges.js";
import { FIGHT_STATS, type TuningSetup } from "../setup/setup.js";
import { Verdict } from "../verdict.js";
import type { Tuned, TuneQuestion } from "../worker/fight.js";
import { fighterOf, fightersOf } from "./fighters.js";
import { fightMessages } from "./messages.js";

interface TunePanelProps {
  readonly job: Job<TuneQuestion, Tuned>;
  readonly definition: EncounterDefinition;
  readonly tuning: TuningSetup;
  readonly form: Form;
  onChange(tuning: TuningSetup): void;
}

const COLOR = "var(--predict)";

function linesOf({ tuning, points }: Tuned, won: number, xLabel: string): Lines {
  const pointOf = ({ value, outcomes, errorBound }: Tuned["points"][number]) => {
    return { x: value, y: outcomes.won, margin: errorBound };
  };
  const series = [{ label: xLabel, color: COLOR, points: points.map(pointOf) }];
  return { series, xLabel, unit: "chance", goal: { y: won, at: pointOf(tuning), color: COLOR } };
}

export function TunePanel({ job, definition, tuning, form, onChange }: TunePanelProps): ReactNode {
  const text = useText(fightMessages).tuning;
  const statOf = useText(combatMessages).sweep.stat;
  const format = useFormat();
  const { stat, goal } = tuning;
  const fighter = fighterOf(definition, tuning.target);
  const { last, answer } = job;
  const vary = last?.question.vary ?? { target: fighter.id, stat };
  const knobLabel = statOf(text.stats[vary.stat as typeof stat], vary.target);
  const lines = useMemo(
    () => last && linesOf(last.answer, last.question.won, knobLabel),
    [last, knobLabel],
  );
  const change = (changes: Partial<TuningSetup>): void => onChange({ ...tuning, ...changes });

  const apply = (): void => {
    if (!answer || form.isLocked) return;
    const { monster, path } = fighter;
    const stats = stat === "hp" && monster.hp === monster.hpMax ? [stat, "hpMax"] : [stat];
    form.patch(...stats.map((name) => [[...path, "monster", name], answer.tuning.value] as const));
  };

  const chartLabel = text.plot(knobLabel);
  return (
    <KnobPanel {...{ job, lines, chartLabel }} title={text.title} note={`${chartLabel}.`}>
      <div className="fields">
        <SelectField
          label={text.fighter}
          value={fighter.id}
          options={fightersOf(definition).map(({ id }) => ({ value: id, label: id }))}
          onChange={(id) => change({ target: id })}
        />
        <SelectField
          label={text.stat}
          value={stat}
          options={FIGHT_STATS.map((value) => ({ value, label: text.stats[value] }))}
          onChange={(value) => change({ stat: value })}
        />
      </div>
      <Slider
        label={text.goal}
        value={goal}
        onChange={(value) => change({ goal: value })}
        {...RANGES.goal}
      />
      {last && (
        <Verdict tuning={last.answer.tuning} knobLabel={knobLabel} goal={last.question.won}>
          <p>{text.gives(format.odds(last.answer.tuning.outcomes.won, last.answer.tuning))}</p>
          <Button aria-disabled={!answer || form.isLocked} onClick={apply}>
            {text.apply}
          </Button>
        </Verdict>
      )}
    </KnobPanel>
  );
}
