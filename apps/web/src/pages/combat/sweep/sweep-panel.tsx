import type { PartyDefinition } from "@oddsmith/combat-ai";
import { lazy, type ReactNode, Suspense, useMemo } from "react";
import { useText } from "../../../state/language.js";
import { useDebounced } from "../../../state/use-debounced.js";
import { useWorkerAnswer } from "../../../state/use-worker-answer.js";
import { SelectField, Slider } from "../../../ui/fields.js";
import { Notice } from "../../../ui/notice.js";
import { Panel } from "../../../ui/page.js";
import { combatMessages } from "../messages.js";
import { KNOBS, RANGES, type SweepSetup } from "../setup/setup.js";
import { Verdict } from "./verdict.js";
import type { Answer, Question } from "./worker.js";

// The plotting library is most of the page's weight, so the first screen does not wait for it.
const loadingPlot = import("./sweep-plot.js");
const SweepPlot = lazy(() => loadingPlot);

const startWorker = (): Worker =>
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

interface SweepPanelProps {
  readonly party: PartyDefinition;
  readonly sweep: SweepSetup;
  onChange(sweep: SweepSetup): void;
}

export function SweepPanel({ party, sweep, onChange }: SweepPanelProps): ReactNode {
  const { sweep: text, party: partyText, profile: profileText } = useText(combatMessages);
  const question = useMemo(() => ({ ...sweep, party }), [sweep, party]);
  const { latest, asked } = useWorkerAnswer<Question, Answer>(startWorker, useDebounced(question));
  const isStale = asked !== question;
  const change = (changes: Partial<SweepSetup>): void => onChange({ ...sweep, ...changes });
  const labelOf = ({ knob, hero, party: { targets } }: Question): string =>
    knob === "def" || knob === "hp"
      ? text.stat(partyText.stats[knob], targets[hero]?.playerId ?? "")
      : profileText.settings[knob];
  const shown = latest?.value && {
    answer: latest.value,
    knobLabel: labelOf(latest.value.question),
  };

  return (
    <Panel
      verb="predict"
      title={text.title}
      actions={isStale && <span className="pill">{text.working}</span>}
    >
      <div className="combat-sweep">
        <div className="stack">
          <div className="fields">
            <SelectField
              label={text.hero}
              value={String(sweep.hero)}
              options={party.targets.map(({ playerId }, index) => ({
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
          <div role="status" aria-busy={isStale}>
            {shown && <Verdict {...shown} />}
          </div>
          {latest?.error && <Notice title={text.failed} detail={latest.error} />}
        </div>
        <div className="stack combat-plot">
          <Suspense>{shown && <SweepPlot {...shown} />}</Suspense>
        </div>
      </div>
    </Panel>
  );
}
