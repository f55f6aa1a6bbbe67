import type { FightOdds } from "@oddsmith/combat-ai/fight";
import { useMemo } from "react";
import { type Job, useJob } from "../../state/jobs/use-job.js";
import { fighterOf } from "./fight/fighters.js";
import type { Setup } from "./setup/setup.js";
import type { FightQuestion, Tuned, TuneQuestion } from "./worker/fight.js";
import { startWorker } from "./worker/start.js";
import type { SweepQuestion, Swept } from "./worker/sweep.js";

interface Odds {
  readonly fight: Job<FightQuestion, FightOdds>;
  readonly tuning: Job<TuneQuestion, Tuned>;
  readonly sweep: Job<SweepQuestion, Swept>;
}

/** The page's long work. It is done one job at a time, from the top of the page down. */
export function useOdds({ battle, policy, tuning, sweep }: Setup): Odds {
  const { definition, party } = battle.value;
  const ofFight = useMemo(() => ({ definition, policy }), [definition, policy]);
  const ofTuning = useMemo(() => {
    const vary = { target: fighterOf(definition, tuning.target).id, stat: tuning.stat };
    return { definition, policy, vary, won: tuning.goal / 100 };
  }, [definition, policy, tuning]);
  const ofSweep = useMemo(() => ({ ...sweep, party }), [sweep, party]);

  const fight = useJob(startWorker, "fight", ofFight);
  const tuned = useJob(startWorker, "tune", ofTuning, { isHeld: fight.status === "running" });
  const isHeld = fight.status === "running" || tuned.status === "running";
  const swept = useJob(startWorker, "sweep", ofSweep, { isHeld });
  return { fight, tuning: tuned, sweep: swept };
}
