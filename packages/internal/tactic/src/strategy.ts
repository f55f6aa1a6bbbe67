/** The team's collective principles. Sliders run from 0 to 100. */
export interface Strategy {
  readonly mentality: "defensive" | "cautious" | "balanced" | "positive" | "attacking";
  readonly build_up: "short" | "mixed" | "direct";
  readonly circulation: "patient" | "balanced" | "vertical";
  readonly tempo: "slow" | "normal" | "fast";
  readonly width: "narrow" | "balanced" | "wide";
  readonly focus: "mixed" | "center" | "flanks" | "left" | "right";
  readonly freedom: "structured" | "balanced" | "fluid";
  /** Where the press starts. */
  readonly block_height: "low" | "mid" | "high";
  /** Where the back line stands. */
  readonly line: "low" | "mid" | "high";
  readonly pressing: "passive" | "moderate" | "intense";
  readonly marking: "zonal" | "mixed" | "man";
  readonly compactness: "compact" | "balanced" | "open";
  /** Where the opponent is steered before the press closes. */
  readonly press_trap: "none" | "inside" | "outside";
  readonly offside_trap: "off" | "on";
  readonly tackling: "cautious" | "normal" | "aggressive";
  /** What the team does on winning the ball. */
  readonly on_win: "hold" | "balanced" | "counter";
  /** Where the first pass goes after winning the ball. */
  readonly outlet: "mixed" | "short" | "channels" | "target";
  /** What the team does on losing the ball. */
  readonly on_loss: "regroup" | "balanced" | "counterpress";
  /** How many stay back during an attack. */
  readonly rest_defense: "light" | "standard" | "heavy";
  readonly crosses: number;
  readonly through_balls: number;
  readonly long_shots: number;
  readonly dribbles: number;
  readonly combinations: number;
}

/** The part of play that a strategy field governs. */
export type Phase =
  | "with_ball"
  | "without_ball"
  | "attacking_transition"
  | "defensive_transition"
  | "chance_creation";

/** What a strategy field of either kind may declare. */
interface FieldOptions {
  readonly phase?: Phase;
  /** A core field weighs double in familiarity. */
  readonly core?: boolean;
  /**
   * What each value, or each band of a slider, sets among the built-in fields, so that the
   * built-in rules can read a game's own instruction: `{ deep: { line: "low" } }`.
   */
  readonly means?: Readonly<Record<string, Partial<Strategy>>>;
}

/** A strategy field that takes one of a list of values. */
export interface ChoiceField extends FieldOptions {
  readonly kind: "choice";
  readonly values: readonly string[];
  readonly default: string;
}

/** A strategy field that takes a number from 0 to 100. */
export interface SliderField extends FieldOptions {
  readonly kind: "slider";
  readonly default: number;
}

/** The declaration of one strategy field. */
export type StrategyField = ChoiceField | SliderField;

/** Strategy fields by name. A team declares its own in this shape, for both tactics packages. */
export type StrategyFields = Readonly<Record<string, StrategyField>>;

/** No fields beyond the built-in ones. */
export type NoFields = Record<never, never>;

/** The values that a declared field takes. */
export type FieldValue<Field> = Field extends { readonly values: readonly (infer Value)[] }
  ? Value
  : number;

/** The built-in strategy together with a team's own fields. */
export type StrategyWith<Fields extends StrategyFields> = Omit<Strategy, keyof Fields> & {
  readonly [Name in keyof Fields]: FieldValue<Fields[Name]>;
};

/** A slider is `low` under 34, `high` over 66, and `mid` between. */
export type SliderBand = "low" | "mid" | "high";

/** The lowest and highest values of the `mid` band. */
export const MID_BAND: { readonly min: number; readonly max: number } = { min: 34, max: 66 };

/** The band that a slider's value lies in. */
export function sliderBand(value: number): SliderBand {
  if (value < MID_BAND.min) return "low";
  return value > MID_BAND.max ? "high" : "mid";
}

/** A field's value as conditions compare it: a slider's band, or a choice as it is. */
export function bandOrChoice(value: string | number): string {
  return typeof value === "number" ? sliderBand(value) : value;
}

/** Everything that `bandOrChoice` can give for a field. */
export function valuesOf(field: StrategyField): readonly string[] {
  return field.kind === "choice" ? field.values : ["low", "mid", "high"];
}

export const PHASES: readonly Phase[] = [
  "with_ball",
  "without_ball",
  "attacking_transition",
  "defensive_transition",
  "chance_creation",
];

function choice<const Value extends string>(
  phase: Phase,
  values: readonly Value[],
  usual: NoInfer<Value>,
): ChoiceField {
  return { kind: "choice", values, default: usual, phase, core: false };
}

function core(field: ChoiceField): ChoiceField {
  return { ...field, core: true };
}

const SLIDER: SliderField = { kind: "slider", default: 50, phase: "chance_creation", core: false };

/** The built-in strategy fields, grouped by phase. */
export const STRATEGY_FIELDS: Readonly<Record<keyof Strategy, StrategyField>> = {
  mentality: choice(
    "with_ball",
    ["defensive", "cautious", "balanced", "positive", "attacking"],
    "balanced",
  ),
  build_up: core(choice("with_ball", ["short", "mixed", "direct"], "mixed")),
  circulation: core(choice("with_ball", ["patient", "balanced", "vertical"], "balanced")),
  tempo: choice("with_ball", ["slow", "normal", "fast"], "normal"),
  width: choice("with_ball", ["narrow", "balanced", "wide"], "balanced"),
  focus: choice("with_ball", ["mixed", "center", "flanks", "left", "right"], "mixed"),
  freedom: choice("with_ball", ["structured", "balanced", "fluid"], "balanced"),
  block_height: core(choice("without_ball", ["low", "mid", "high"], "mid")),
  line: core(choice("without_ball", ["low", "mid", "high"], "mid")),
  pressing: core(choice("without_ball", ["passive", "moderate", "intense"], "moderate")),
  marking: core(choice("without_ball", ["zonal", "mixed", "man"], "zonal")),
  compactness: choice("without_ball", ["compact", "balanced", "open"], "balanced"),
  press_trap: choice("without_ball", ["none", "inside", "outside"], "none"),
  offside_trap: choice("without_ball", ["off", "on"], "off"),
  tackling: choice("without_ball", ["cautious", "normal", "aggressive"], "normal"),
  on_win: core(choice("attacking_transition", ["hold", "balanced", "counter"], "balanced")),
  outlet: choice("attacking_transition", ["mixed", "short", "channels", "target"], "mixed"),
  on_loss: core(
    choice("defensive_transition", ["regroup", "balanced", "counterpress"], "balanced"),
  ),
  rest_defense: choice("defensive_transition", ["light", "standard", "heavy"], "standard"),
  crosses: SLIDER,
  through_balls: SLIDER,
  long_shots: SLIDER,
  dribbles: SLIDER,
  combinations: SLIDER,
};
