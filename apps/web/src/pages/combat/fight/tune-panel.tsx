import type { EncounterDefinition } from "@oddsmith/combat-ai/encounter";
import { type ReactNode, useMemo } from "react";
import { useJob } from "../../../state/jobs/use-job.js";
import { useFormat, useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { LineChart } from "../../../ui/charts/line-chart.js";
import type { Lines } from "../../../ui/charts/line-plot.js";
import type { Form } from "../../../ui/editor/form.js";
import { SelectField, Slider } from "../../../ui/fields.js";
import { AccuracyPill, JobBar } from "../../../ui/job-status.js";
import { Panel } from "../../../ui/page.js";
import { combatMessages } from "../messages.js";
import { RANGES } from "../setup/ranges.js";
import { FIGHT_STATS, type TuningSetup } from "../setup/setup.js";
import { Verdict } from "../verdict.js";
import type { FightQuestion, Tuned } from "../worker/fight.js";
import { startWorker } from "../worker/start.js";
import { fightMessages } from "./messages.js";

interface TunePanelProps {
  readonly fight: FightQuestion;
  readonly tuning: TuningSetup;
  readonly form: Form;
  onChange(tuning: TuningSetup): void;
}

const COLOR = "var(--predict)";

/** Everyone in a battle, with the place of each one's stats in its text. */
function fightersOf({ enemies, players }: EncounterDefinition) {
  return [
    ...enemies.map(({ id, monster }, place) => ({ id, monster, path: ["enemies", place] })),
    ...players.map(({ playerId: id, monster }, place) => ({
      id,
      monster,
      path: ["players", place],
    })),
  ];
}

function linesOf({ tuning, points }: Tuned, won: number, xLabel: string): Lines {
  const pointOf = ({ value, outcomes, errorBound }: Tuned["points"][number]) => {
    return { x: value, y: outcomes.won, margin: errorBound };
  };
  const series = [{ label: xLabel, color: COLOR, points: points.map(pointOf) }];
  return { series, xLabel, unit: "chance", goal: { y: won, at: pointOf(tuning), color: COLOR } };
}

export function TunePanel({ fight, tuning, form, onChange }: TunePanelProps): ReactNode {
  const text = useText(fightMessages).tuning;
  const statOf = useText(combatMessages).sweep.stat;
  const format = useFormat();
  const { stat, goal } = tuning;
  const fighters = fightersOf(fight.definition);
  const fighter = fighters.find(({ id }) => id === tuning.target) ?? fighters[0];
  const target = fighter?.id ?? "";
  const question = useMemo(
    () => ({ ...fight, vary: { target, stat }, won: goal / 100 }),
    [fight, target, stat, goal],
  );
  const job = useJob(startWorker, "tune", question);
  const { last, answer } = job;
  const { vary } = last?.question ?? question;
  const knobLabel = statOf(text.stats[vary.stat as typeof stat], vary.target);
  const lines = useMemo(
    () => last && linesOf(last.answer, last.question.won, knobLabel),
    [last, knobLabel],
  );
  const change = (changes: Partial<TuningSetup>): void => onChange({ ...tuning, ...changes });

  const apply = (): void => {
    if (!answer || !fighter || form.isLocked) return;
    const { monster, path } = fighter;
    const stats = stat === "hp" && monster.hp === monster.hpMax ? [stat, "hpMax"] : [stat];
    form.patch(...stats.map((name) => [[...path, "monster", name], answer.tuning.value] as const));
  };

  const pill = last && <AccuracyPill accuracy={last.answer.tuning} isStale={!answer} />;
  return (
    <Panel verb="predict" title={text.title} actions={pill}>
      <div className="combat-sweep">
        <div className="stack">
          <div className="fields">
            <SelectField
              label={text.fighter}
              value={target}
              options={fighters.map(({ id }) => ({ value: id, label: id }))}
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
        </div>
        <LineChart label={text.plot(knobLabel)} lines={lines} />
      </div>
      <JobBar job={job}>{text.plot(knobLabel)}.</JobBar>
    </Panel>
  );
}
