import {
  calculateEffectiveDefense,
  defineProfile,
  type PartyDefinition,
  type Profile,
  type Target,
} from "@oddsmith/combat-ai";
import type { EncounterKind } from "@oddsmith/combat-ai/encounter";
import { sampleParty } from "@oddsmith/samples/combat";

export const PARTY_LIMIT = 8;
export const NAME_LIMIT = 20;

export const STATUSES = ["normal", "taunting", "untargetable", "fled"] as const;
export const KINDS: readonly EncounterKind[] = ["wild", "group", "boss"];
export const KNOBS = [
  "def",
  "hp",
  "defWeight",
  "finisherWeight",
  "focusPenalty",
  "noise",
  "backLinePenalty",
  "roundDecay",
] as const;

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
}

export type StatName = "def" | "hp" | "hpMax" | "hits" | "distance";
export type SliderName = Exclude<keyof Profile, "reach" | "rankWeights">;

/** What the controls allow, and so what a link may hold. */
export const RANGES: Readonly<Record<StatName | SliderName | "reach" | "attacks" | "goal", Range>> =
  {
    def: { min: 0, max: 999 },
    hp: { min: 0, max: 999 },
    hpMax: { min: 1, max: 999 },
    hits: { min: 0, max: 99 },
    distance: { min: 0, max: 20 },
    defWeight: { min: -20, max: 60 },
    finisherWeight: { min: 0, max: 40 },
    focusPenalty: { min: -10, max: 30 },
    noise: { min: 0, max: 20, step: 0.5 },
    backLinePenalty: { min: 0, max: 30 },
    distancePenalty: { min: 0, max: 10, step: 0.5 },
    positionBonus: { min: 0, max: 20 },
    minDefRange: { min: 1, max: 40 },
    roundDecay: { min: 0, max: 1, step: 0.05 },
    phaseDecay: { min: 0, max: 1, step: 0.05 },
    reach: { min: 1, max: 10 },
    attacks: { min: 1, max: 20 },
    goal: { min: 5, max: 95 },
  };

export interface Member extends Readonly<Record<StatName, number>> {
  readonly name: string;
  readonly line: "front" | "back";
  readonly status: (typeof STATUSES)[number];
}

export interface SweepSetup {
  /** The index of the member whose share is tuned, and whose stat may be varied. */
  readonly hero: number;
  readonly knob: (typeof KNOBS)[number];
  readonly attacks: number;
  /** In percent. */
  readonly goal: number;
}

/** Everything that a link reproduces. */
export interface Setup {
  readonly members: readonly Member[];
  readonly profile: Profile;
  readonly sweep: SweepSetup;
  readonly kind: EncounterKind;
  readonly seed: string;
}

export function exampleSetup(names: readonly string[]): Setup {
  const members = sampleParty.targets.map(
    ({ playerId, monster, heldItem, line = "front", distance = 0 }, index): Member => ({
      name: names[index] ?? playerId,
      def: calculateEffectiveDefense(monster, heldItem),
      hp: monster.hp,
      hpMax: monster.hpMax,
      hits: 0,
      distance,
      line,
      status: "normal",
    }),
  );
  const sweep = { hero: 0, knob: "def", attacks: 10, goal: 30 } as const;
  return { members, profile: defineProfile(), sweep, kind: "group", seed: "1" };
}

function toTarget({ name, def, hp, hpMax, line, distance, status }: Member): Target {
  return {
    playerId: name,
    monster: { def, hp, hpMax },
    line,
    distance,
    taunting: status === "taunting",
    untargetable: status === "untargetable",
    hasFled: status === "fled",
  };
}

/** The party as the package and the CLI read it. */
export function toParty(members: readonly Member[], profile: Profile): PartyDefinition {
  const recentTargets = Object.fromEntries(members.map(({ name, hits }) => [name, hits]));
  return { targets: members.map(toTarget), recentTargets, profile };
}
