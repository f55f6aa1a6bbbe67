import type {
  AttributeName,
  NoFields,
  SliderBand,
  StrategyFields,
  StrategyWith,
} from "@oddsmith/tactic";
import type { Need, Scout } from "../ratings/scout.js";
import type { Side, Team, TeamSlot } from "../team/team.js";

/** The part of a tactic that a rule is about. */
export type Layer = "strategy" | "formation" | "roles" | "squad";

/** A conflict is a contradiction, a weakness is a risk or a gap, and a strength is a synergy. */
export type InsightKind = "conflict" | "weakness" | "strength";

/** How much an insight matters. */
export type Severity = "info" | "warning" | "critical";

/** A value or a list of values that a field must have. A slider is matched by its band. */
export type FieldCondition<Value> = [Value] extends [number]
  ? SliderBand | readonly SliderBand[]
  : Value | readonly Value[];

/** Conditions on strategy fields, all of which must hold. */
export type Conditions<Fields extends StrategyFields = NoFields> = {
  readonly [Name in keyof StrategyWith<Fields>]?: FieldCondition<StrategyWith<Fields>[Name]>;
};

/** What a rule's `check` found. It becomes the insight's evidence. */
export interface Finding {
  /** The slots that the insight is about. Their players are named in its text. */
  readonly slots?: readonly TeamSlot[];
  readonly side?: Side;
  /** Counts and other figures, by name. */
  readonly values?: Readonly<Record<string, number>>;
  /** The attributes that it rests on, where those are only some of what the rule read. */
  readonly attributes?: readonly AttributeName[];
  /** Strategy fields that `check` read, beyond those in `when`. */
  readonly fields?: readonly string[];
}

/** A rule raises an insight when its `when` holds and its `check` finds something. */
export interface Rule<Fields extends StrategyFields = NoFields> {
  readonly layer: Layer;
  readonly kind: InsightKind;
  readonly severity: Severity;
  /** These fields are the insight's evidence too. */
  readonly when?: Conditions<Fields>;
  /** What `check` looks for, in a few words, for a reference. */
  readonly description?: string;
  /** Beyond its layer's: a `roles` rule needs roles, and a `squad` rule needs players. */
  readonly needs?: readonly Need[];
  /** The codes of more general rules, which stay quiet when this one is raised. */
  readonly supersedes?: readonly string[];
  /** Returns a finding, one for each side, `true` for a finding with no detail, or `false`. */
  readonly check?: (
    team: Team<Fields>,
    scout: Scout,
  ) => Finding | readonly Finding[] | boolean | undefined;
}
