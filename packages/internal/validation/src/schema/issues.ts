import type { core } from "zod/mini";
import { type Path, PROBLEM_LIMIT, type Problem, TOO_MANY_PROBLEMS, wrongType } from "../error.js";
import { unknownName } from "../names.js";
import { isRecord } from "../records.js";
import { describeValue } from "../text.js";
import { originalKey } from "./dictionary.js";

type Issue = core.$ZodIssue;
type BoundIssue = core.$ZodIssueTooSmall | core.$ZodIssueTooBig;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: "a list",
  tuple: "a list",
  object: "an object",
  record: "an object",
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  function: "a function",
};

/**
 * An error map that gives an issue about unknown keys the known ones as its message, one on each
 * line. They are needed for suggestions, and a finished issue no longer has its schema.
 */
export function listKnownKeys({ code, inst }: core.$ZodRawIssue): string | undefined {
  if (code !== "unrecognized_keys") return undefined;
  return Object.keys((inst as core.$ZodObject)._zod.def.shape).join("\n");
}

/** Turns zod's issues into problems that say what was found and what would do. */
export function problemsOf(issues: readonly Issue[], parent: Path): Problem[] {
  return issues.flatMap((issue) => {
    const path = [...parent, ...(issue.path.map(originalKey) as Path)];
    return problemsOfIssue(issue, path);
  });
}

function problemsOfIssue(issue: Issue, path: Path): Problem[] {
  switch (issue.code) {
    case "invalid_type":
      return [noneOf(path, expectedBy(issue), issue.input)];
    case "invalid_value":
      return [wrongValue(path, issue.values, issue.input)];
    case "too_small":
    case "too_big":
      return [outOfRange(path, issue)];
    case "unrecognized_keys": {
      const known = issue.message.split("\n").filter(Boolean);
      const problems = issue.keys
        .slice(0, PROBLEM_LIMIT)
        .map((key) => unknownName("unknown_field", [...path, key], "field", key, known));
      return problems.length < issue.keys.length ? [...problems, TOO_MANY_PROBLEMS] : problems;
    }
    case "invalid_union":
      return problemsOfUnion(issue, path);
    default: {
      const code = issue.code === "custom" ? issue.params?.code : undefined;
      return [{ code: code ?? "invalid_value", path, message: issue.message }];
    }
  }
}

function noneOf(path: Path, expected: readonly string[], found: unknown): Problem {
  return wrongType(path, [...new Set(expected)].join(" or "), found);
}

function wrongValue(path: Path, allowed: readonly unknown[], found: unknown): Problem {
  if (typeof found === "string" && allowed.every((value) => typeof value === "string")) {
    return unknownName("unknown_value", path, "value", found, allowed);
  }
  return noneOf(path, allowed.map(describeValue), found);
}

function describeBound(issue: BoundIssue): string {
  const inclusive = issue.inclusive !== false;
  if (issue.code === "too_small") return `${inclusive ? "at least" : "more than"} ${issue.minimum}`;
  return `${inclusive ? "at most" : "less than"} ${issue.maximum}`;
}

function outOfRange(path: Path, issue: BoundIssue): Problem {
  const found: unknown = issue.input;
  const isSized = typeof found === "string" || Array.isArray(found);
  const message = isSized
    ? `Expected a length of ${describeBound(issue)}, found ${found.length}.`
    : `Expected ${describeBound(issue)}, found ${describeValue(found)}.`;
  return { code: "out_of_range", path, message };
}

/** What an issue wanted in place of the whole value; nothing if it is about a detail. */
function expectedBy(issue: Issue): string[] {
  if (issue.code === "invalid_type") return [TYPE_NAMES[issue.expected] ?? issue.expected];
  if (issue.code === "invalid_value") return issue.values.map(describeValue);
  if (issue.code !== "invalid_union") return [];
  const expected = issue.errors.map(expectedByBranch);
  return expected.every((branch) => branch.length > 0) ? expected.flat() : [];
}

function expectedByBranch(issues: readonly Issue[]): string[] {
  return issues.filter((issue) => issue.path.length === 0).flatMap(expectedBy);
}

/** Reports the branch that the value comes closest to, not every way in which it fails. */
function problemsOfUnion(issue: core.$ZodIssueInvalidUnion, path: Path): Problem[] {
  const found: unknown = issue.input;
  if (issue.discriminator !== undefined && "options" in issue && isRecord(found)) {
    return [wrongValue(path, issue.options ?? [], found[issue.discriminator])];
  }
  const [closest] = issue.errors
    .filter((branch) => expectedByBranch(branch).length === 0)
    .map((branch) => problemsOf(branch, path))
    .sort((a, b) => a.length - b.length);
  return closest ?? [noneOf(path, issue.errors.flatMap(expectedByBranch), found)];
}
