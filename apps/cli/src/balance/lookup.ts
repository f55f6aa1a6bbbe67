import { fail, isRecord, OddsmithError, type Path, unknownName } from "@oddsmith/validation";

/** One step into a command's JSON. */
export interface Step {
  readonly holder: Readonly<Record<string, unknown>>;
  readonly key: string;
}

/** Follows a path with dots. A key may itself hold dots, so the longest that fits is taken. */
export function lookUp(root: unknown, path: string, at: Path): { value: unknown; steps: Step[] } {
  const steps: Step[] = [];
  let value = root;
  let rest = path.replace(/\[(\d+)\]/g, ".$1");
  do {
    const keys = isRecord(value) || Array.isArray(value) ? Object.getOwnPropertyNames(value) : [];
    const fitting = keys.filter((key) => `${rest}.`.startsWith(`${key}.`));
    const [key] = fitting.sort((a, b) => b.length - a.length);
    if (key === undefined) {
      const name = rest.split(".")[0] ?? "";
      const problem = unknownName("unknown_field", at, "field", name, keys);
      const message = `The path matches nothing in the result. ${problem.message}`;
      throw new OddsmithError([{ ...problem, message }]);
    }
    const holder = value as Step["holder"];
    steps.push({ holder, key });
    value = holder[key];
    rest = rest.slice(key.length + 1);
  } while (rest !== "");

  if (typeof value !== "object" || value === null) return { value, steps };
  const parts = Array.isArray(value) ? ["length", "0"] : Object.keys(value).slice(0, 8);
  return fail("wrong_type", at, `The path leads to more than one value. Add: ${parts.join(", ")}.`);
}
