import {
  describeValue,
  isRecord,
  type Path,
  type Problem,
  unknownName,
} from "@oddsmith/validation";
import { AMOUNT_LIMIT, TYPE_LIMIT } from "../limits.js";
import type { EnemyType, SpawnTable } from "./types.js";

const RESERVED_STATS = ["type", "dead", "x", "y"];
const HEALTH_STATS = ["health", "maxHealth"];

function entriesOf(value: unknown): [string, unknown][] {
  return isRecord(value) ? Object.entries(value) : [];
}

function namesIn(...records: unknown[]): Set<string> {
  return new Set(records.flatMap(entriesOf).map(([name]) => name));
}

/** Faults in names and stats. It reads unchecked input, so they are reported with all the rest. */
export function entryProblems(written: unknown, base: SpawnTable | undefined): Problem[] {
  if (!isRecord(written)) return [];
  const types = namesIn(base?.types, written.types);
  const groups = namesIn(base?.groups, written.groups);
  if (Math.max(types.size, groups.size) > TYPE_LIMIT) {
    const message = "A table holds at most 1,000 types and 1,000 groups.";
    return [{ code: "limit_exceeded", path: [], message }];
  }
  const shared = [...groups].filter((name) => types.has(name));
  return [
    ...entriesOf(written.types).flatMap(([name, type]) => {
      if (!isRecord(type)) return [];
      return [
        ...unknownNames(type.groups, ["types", name, "groups"], "group", groups),
        ...unknownNames(type.replacements, ["types", name, "replacements"], "type", types),
        ...entriesOf(type.stats).flatMap(([stat, value]) => statProblems(name, stat, value)),
      ];
    }),
    ...shared.map((name) => ({
      code: "duplicate_id",
      path: ["groups", name],
      message: `${describeValue(name)} names both a type and a group. Rename one of them.`,
    })),
  ];
}

function unknownNames(list: unknown, path: Path, noun: string, known: Set<string>): Problem[] {
  if (!Array.isArray(list)) return [];
  return list.flatMap((name, index) => {
    if (typeof name !== "string" || known.has(name)) return [];
    const problem = unknownName(`unknown_${noun}`, [...path, index], noun, name, known);
    if (known.size > 0) return [problem];
    return [{ ...problem, message: `${problem.message} Declare it in the table's "${noun}s".` }];
  });
}

function statProblems(type: string, stat: string, value: unknown): Problem[] {
  const path = ["types", type, "stats", stat];
  if (RESERVED_STATS.includes(stat)) {
    const message = `The spawner sets "${stat}" on each enemy. Give this stat another name.`;
    return [{ code: "reserved_stat", path, message }];
  }
  if (HEALTH_STATS.includes(stat) && !Number.isFinite(value)) {
    const message = `Expected a number, found ${describeValue(value)}.`;
    return [{ code: "wrong_type", path, message }];
  }
  return [];
}

/** Faults that only show once a table has all that it inherits. */
export function wholeTableProblems(table: SpawnTable): Problem[] {
  const problems = [...amountProblems(table), ...typeProblems(Object.values(table.types))];
  if (table.placement && !table.room) {
    const message = "Missing. Placement needs the room's width and height.";
    problems.push({ code: "missing_field", path: ["room"], message });
  }
  return problems;
}

function amountProblems({ count, budget, types }: SpawnTable): Problem[] {
  if (count && budget) {
    const message = "A table has a count or a budget, not both.";
    return [{ code: "count_and_budget", path: ["budget"], message }];
  }
  if (count) return [];
  if (!budget) {
    const message = "Missing. Expected a count of enemies, or a budget.";
    return [{ code: "missing_field", path: ["count"], message }];
  }
  const free = Object.entries(types).filter(([, { cost }]) => cost === 0);
  return free.map(([name]) => ({
    code: "free_enemy",
    path: ["types", name, "cost"],
    message: "A free enemy would never use up the budget. Expected a cost of at least 1.",
  }));
}

function typeProblems(types: readonly EnemyType[]): Problem[] {
  const problem = (code: string, message: string) => [{ code, path: ["types"], message }];
  if (types.length === 0) return problem("missing_field", "Missing. Expected at least one type.");
  if (types.every(({ weight }) => weight === 0)) {
    return problem("zero_weights", "Every weight is 0. Expected at least one above 0.");
  }
  if (types.reduce((sum, { guaranteed }) => sum + guaranteed, 0) > AMOUNT_LIMIT) {
    return problem("limit_exceeded", "More than 100,000 enemies are guaranteed.");
  }
  return [];
}
