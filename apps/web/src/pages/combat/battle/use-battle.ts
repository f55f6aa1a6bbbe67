import { explainOdds, type OddsExplanation, type PartyDefinition } from "@oddsmith/combat-ai";
import {
  type Action,
  createEncounter,
  type Encounter,
  type EncounterKind,
  type EncounterStep,
  encounterTargeting,
  isStanding,
} from "@oddsmith/combat-ai/encounter";
import { advanceBattle, autoplayBattle, sampleBattle, sampleRules } from "@oddsmith/samples/combat";
import { useMemo, useState } from "react";
import { type Attempt, attempt } from "../../../state/attempt.js";

/** A battle in progress. `events` holds all that has happened in it. */
export interface Battle extends EncounterStep {
  readonly next?: OddsExplanation;
  act(action: Action): void;
  autoplayRound(): void;
  restart(): void;
}

function open(
  { targets, profile }: PartyDefinition,
  kind: EncounterKind,
  seed: string,
): EncounterStep {
  const encounter = createEncounter({ ...sampleBattle(kind, targets), profile }, { seed });
  return { encounter, events: [{ kind: "round_started", round: encounter.round }] };
}

function explainNextAttack(encounter: Encounter): OddsExplanation | undefined {
  const enemy = encounter.enemies.find(isStanding);
  if (!enemy || encounter.outcome) return undefined;
  const targeting = encounterTargeting(encounter, { rules: sampleRules });
  const situation = { focus: encounter.recentTargets, context: { enemy, encounter } };
  return explainOdds(encounter.players, targeting, situation);
}

/** The battle that these arguments start. It starts again when any of them changes. */
export function useBattle(
  party: PartyDefinition,
  kind: EncounterKind,
  seed: string,
): Attempt<Battle> {
  const opened = useMemo(() => attempt(() => open(party, kind, seed)), [party, kind, seed]);
  const [progress, setProgress] = useState<EncounterStep & { from: typeof opened }>();
  if (opened.error !== undefined) return opened;

  const { encounter, events } = progress?.from === opened ? progress : opened.value;
  const record = (step: EncounterStep): void =>
    setProgress({ from: opened, encounter: step.encounter, events: [...events, ...step.events] });
  return {
    value: {
      encounter,
      events,
      next: explainNextAttack(encounter),
      act: (action) => record(advanceBattle(encounter, action)),
      autoplayRound: () => record(autoplayBattle(encounter, 1)),
      restart: () => setProgress(undefined),
    },
  };
}
