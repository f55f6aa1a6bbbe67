import { explainOdds, type OddsExplanation } from "@oddsmith/combat-ai";
import {
  type Action,
  createEncounter,
  type Encounter,
  type EncounterDefinition,
  type EncounterStep,
} from "@oddsmith/combat-ai/encounter";
import { useMemo, useState } from "react";
import { type Attempt, attempt } from "../../../state/attempt.js";
import { nextAttack } from "../next-attack.js";
import { advanceBattle, autoplayRound } from "./advance.js";

/** A battle in progress. `events` holds all that has happened in it. */
export interface Battle extends EncounterStep {
  readonly next?: OddsExplanation;
  /** Why the last step could not be played, such as a formula that divides by zero. */
  readonly fault?: string;
  act(action: Action): void;
  autoplayRound(): void;
  restart(): void;
}

function open(definition: EncounterDefinition, seed: string): EncounterStep {
  // Under initiative, enemies may act before any hero does.
  const { encounter, events } = advanceBattle(createEncounter(definition, { seed }));
  return { encounter, events: [{ kind: "round_started", round: 1 }, ...events] };
}

function explainNextAttack(encounter: Encounter): OddsExplanation | undefined {
  if (encounter.outcome) return undefined;
  const { targeting, situation } = nextAttack(encounter);
  return attempt(() => explainOdds(encounter.players, targeting, situation)).value;
}

/** The battle that these arguments start. It starts again when any of them changes. */
export function useBattle(definition: EncounterDefinition, seed: string): Attempt<Battle> {
  const opened = useMemo(() => attempt(() => open(definition, seed)), [definition, seed]);
  const [progress, setProgress] = useState<
    EncounterStep & { from: typeof opened; fault?: string }
  >();
  if (opened.error !== undefined) return opened;

  const current = progress?.from === opened ? progress : undefined;
  const { encounter, events } = current ?? opened.value;
  const record = (play: () => EncounterStep): void => {
    const { value: step = { encounter, events: [] }, error: fault } = attempt(play);
    setProgress({
      from: opened,
      encounter: step.encounter,
      events: [...events, ...step.events],
      fault,
    });
  };
  return {
    value: {
      encounter,
      events,
      fault: current?.fault,
      next: explainNextAttack(encounter),
      act: (action) => record(() => advanceBattle(encounter, action)),
      autoplayRound: () => record(() => autoplayRound(encounter)),
      restart: () => setProgress(undefined),
    },
  };
}
