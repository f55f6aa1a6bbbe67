import { describeValue, fail, NESTING_LIMIT, type Path } from "@oddsmith/validation";

/** A state as text. It refuses whatever a trip through JSON would change, and says where that is. */
export function jsonOf(state: unknown, path: Path): string {
  const fault = faultIn(state, 0);
  if (!fault) return JSON.stringify(state);
  return fail("not_json", [...path, ...fault.path], `Expected plain JSON, found ${fault.found}.`);
}

function faultIn(value: unknown, depth: number): { path: Path; found: string } | undefined {
  if (typeof value !== "object" || value === null) {
    const isScalar = value === null || typeof value === "string" || typeof value === "boolean";
    return isScalar || Number.isFinite(value)
      ? undefined
      : { path: [], found: describeValue(value) };
  }
  if (depth > NESTING_LIMIT) return { path: [], found: "a cycle, or very deep nesting" };
  const isList = Array.isArray(value);
  const prototype = Object.getPrototypeOf(value);
  if (!isList && prototype && Object.getPrototypeOf(prototype)) {
    return { path: [], found: `a ${value.constructor.name}` };
  }
  for (const key of isList ? value.keys() : Object.keys(value)) {
    const child = (value as Record<string, unknown>)[key];
    // A field that is undefined reads the same once JSON has dropped it.
    const fault = child === undefined && !isList ? undefined : faultIn(child, depth + 1);
    if (fault) return { ...fault, path: [key, ...fault.path] };
  }
  return undefined;
}

/** The path to the first difference between two values that were once the same. */
export function changedPath(before: unknown, after: unknown): Path {
  if (typeof before !== "object" || typeof after !== "object" || !before || !after) return [];
  const [one, other] = [before, after] as [Record<string, unknown>, Record<string, unknown>];
  const key = Object.keys({ ...one, ...other }).find(
    (each) => JSON.stringify(one[each]) !== JSON.stringify(other[each]),
  );
  if (key === undefined) return [];
  return [Array.isArray(before) ? Number(key) : key, ...changedPath(one[key], other[key])];
}
