import { fail, failIfAny, unknownName } from "@oddsmith/validation";
import { dictionary, type Schema, validate } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import { VALUE_LIMIT } from "../limits.js";
import { rulesOf } from "../rule/rules.js";
import type { SpawnTable } from "../table/types.js";
import { answersTo, type Measure } from "./measure.js";
import { predict } from "./predict.js";
import type { Condition, ConditionOdds, OddsOptions } from "./types.js";

/** One named count, kept as a digit of the measure's value. */
interface Digit {
  readonly name: string;
  readonly atLeast: number;
  readonly atMost: number;
  /** Counting stops here, since a higher count gives the same answer. */
  readonly top: number;
  /** What one more adds to the value. */
  readonly unit: number;
}

function conditionSchema(): Schema<Condition> {
  const bound = z.optional(z.int().check(z.gte(0)));
  return dictionary(z.strictObject({ atLeast: bound, atMost: bound }));
}

/** The chance that a new room meets a condition, such as two shooters and a phantom. */
export function conditionOdds(
  table: SpawnTable,
  condition: Condition,
  options: OddsOptions = {},
): ConditionOdds {
  const rules = rulesOf(table);
  const { digits, size } = toDigits(checked(condition, table), rules.mostEnemies);
  const measure: Measure = {
    size,
    // The effect has one bit for each digit that the enemy counts toward.
    effectOf: ({ type }) =>
      digits.reduce(
        (bits, { name }, bit) => (type && answersTo(type, name) ? bits | (1 << bit) : bits),
        0,
      ),
    apply: (value, bits) =>
      digits.reduce(
        (next, digit, bit) =>
          bits & (1 << bit) && read(digit, value) < digit.top ? next + digit.unit : next,
        value,
      ),
  };
  const holds = (value: number): boolean =>
    digits.every(
      (digit) => read(digit, value) >= digit.atLeast && read(digit, value) <= digit.atMost,
    );

  const { prediction, distributionOf } = predict(rules, [measure], options);
  const met = distributionOf(measure).filter((_, value) => holds(value));
  return {
    ...prediction,
    chance: Math.min(
      met.reduce((sum, chance) => sum + chance, 0),
      1,
    ),
  };
}

function checked(condition: Condition, { types, groups }: SpawnTable): Condition {
  const parsed = validate(conditionSchema(), condition);
  const known = [...Object.keys(types), ...Object.keys(groups)];
  const unknown = Object.keys(parsed).filter((name) => !known.includes(name));
  failIfAny(
    unknown.map((name) => unknownName("unknown_type", [name], "type or group", name, known)),
  );
  return parsed;
}

function toDigits(condition: Condition, mostEnemies: number): { digits: Digit[]; size: number } {
  const digits: Digit[] = [];
  let size = 1;
  for (const [name, { atLeast = 0, atMost = Infinity }] of Object.entries(condition)) {
    const deciding = atMost < mostEnemies ? atMost + 1 : atLeast;
    const top = Math.max(1, Math.min(deciding, mostEnemies));
    digits.push({ name, atLeast, atMost, top, unit: size });
    size *= top + 1;
  }
  if (size > VALUE_LIMIT) {
    fail(
      "limit_exceeded",
      [],
      "The condition has more than 1,000,000 cases. Count a group instead.",
    );
  }
  return { digits, size };
}

function read({ unit, top }: Digit, value: number): number {
  return Math.floor(value / unit) % (top + 1);
}
