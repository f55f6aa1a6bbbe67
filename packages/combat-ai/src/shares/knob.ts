import { validate } from "@oddsmith/validation/schema";
import { refuseName, reject } from "../guards.js";
import { settingSchemas } from "../profile/define.js";
import { type Profile, STANDARD_PROFILE } from "../profile/profile.js";
import { findTarget } from "../targeting/find.js";
import type { Targeting } from "../targeting/types.js";

/** The values of a knob to try. */
export interface RangeOptions {
  /** The lowest. A stat or a setting has a default range; a function needs both ends. */
  readonly from?: number;
  /** The highest. */
  readonly to?: number;
}

/** A number that a targeting reads from an entity. `def` is effective defense. */
export type Stat = "def" | "hp" | "hpMax" | "distance";

/** A profile setting that is one number. */
export type Setting = Exclude<keyof Profile, "rankWeights">;

/** What differs at one value of a knob. */
export interface Variation<T, C = undefined> {
  readonly targets?: readonly T[];
  readonly targeting?: Targeting<T, C>;
}

/** What to vary: one target's stat, a profile setting, or anything else through a function. */
export type Knob<T, C = undefined> =
  | { readonly target: string; readonly stat: Stat }
  | { readonly setting: Setting }
  | ((value: number) => Variation<T, C>);

/** A knob that has been checked against a party. */
export interface Dial<T, C> {
  readonly turn: (value: number) => Variation<T, C>;
  /** The values that are usually of interest. A function has none. */
  readonly range?: readonly [from: number, to: number];
}

const STATS: readonly Stat[] = ["def", "hp", "hpMax", "distance"];

const SETTING_RANGES: Partial<Record<Setting, readonly [number, number]>> = {
  minDefRange: [1, 41],
  reach: [0, 10],
  distancePenalty: [0, 10],
  roundDecay: [0, 1],
  phaseDecay: [0, 1],
};

/** A party with what it takes to read it. */
export interface Subject<T, C> {
  readonly targets: readonly T[];
  readonly ids: readonly string[];
  readonly targeting: Targeting<T, C>;
  readonly context: C;
  /** A default range of DEF or distance ends at this many times the party's highest. */
  readonly span: number;
}

export function dialFor<T, C>(knob: Knob<T, C>, subject: Subject<T, C>): Dial<T, C> {
  if (typeof knob === "function") return { turn: knob };
  if (typeof knob !== "object" || knob === null) reject(["vary"], "a stat or a setting", knob);
  if ("setting" in knob) return settingDial(knob.setting, subject.targeting);
  return statDial(knob.stat, findTarget(subject.ids, knob.target, ["vary", "target"]), subject);
}

function assertKnown(noun: string, name: string, known: readonly string[]): void {
  if (known.includes(name)) return;
  refuseName("unknown_value", ["vary", noun], noun, String(name), known);
}

function settingDial<T, C>(setting: Setting, targeting: Targeting<T, C>): Dial<T, C> {
  const settings = Object.keys(STANDARD_PROFILE).filter((name) => name !== "rankWeights");
  assertKnown("setting", setting, settings);
  const schema = settingSchemas()[setting];
  return {
    range: SETTING_RANGES[setting] ?? [0, Math.max(40, targeting.profile[setting] ?? 0)],
    turn(value) {
      const profile = { ...targeting.profile, [setting]: validate(schema, value, [setting]) };
      return { targeting: { ...targeting, profile } };
    },
  };
}

function statDial<T, C>(stat: Stat, index: number, subject: Subject<T, C>): Dial<T, C> {
  assertKnown("stat", stat, STATS);
  const { targets, targeting } = subject;
  return {
    range: statRange(stat, targets[index] as T, subject),
    turn(value) {
      const read = (target: T, context: C): number | undefined =>
        target === targets[index] ? value : targeting[stat]?.(target, context);
      return { targeting: { ...targeting, [stat]: read } };
    },
  };
}

function statRange<T, C>(stat: Stat, target: T, subject: Subject<T, C>): [number, number] {
  const { targets, targeting, context, span } = subject;
  const hp = Math.max(1, targeting.hp(target, context));
  const hpMax = Math.max(1, targeting.hpMax(target, context));
  if (stat === "hp") return [1, hpMax];
  if (stat === "hpMax") return [hp, 2 * Math.max(hp, hpMax)];
  const values = targets.map((each) => targeting[stat]?.(each, context) ?? 0);
  // Rounded so that a sweep falls on whole numbers.
  return [0, Math.ceil(Math.max(5, ...values) / 5) * 5 * span];
}
