import { failIfAny, failWrongType, hasOwn, isRecord, type Problem } from "@oddsmith/validation";
import { Divert } from "inkjs/engine/Divert";
import type { Story } from "inkjs/engine/Story";
import { type Code, sourceOf } from "../code/code.js";

/** A function of the game. An analysis calls it many times, so it must depend on its arguments alone. */
export type External = (...values: never[]) => unknown;

export type Externals = Readonly<Record<string, External>>;

/** Refuses a story that calls a function which neither the caller nor the story has. */
export function checkExternals(code: Code, externals: Externals): void {
  if (!isRecord(externals)) failWrongType(["externals"], "an object of functions", externals);
  for (const [name, external] of Object.entries(externals)) {
    if (typeof external !== "function") failWrongType(["externals", name], "a function", external);
  }
  const missing = new Map<string, Problem>();
  for (const { object } of code.instructions) {
    if (!(object instanceof Divert && object.isExternal)) continue;
    const name = object.targetPathString ?? "";
    if (hasOwn(externals, name) || code.containers.has(name) || missing.has(name)) continue;
    const remedy = `Write one, as "=== function ${name} ===", or pass it in externals.`;
    const message = `The EXTERNAL function ${name} has no ink fallback. ${remedy}`;
    missing.set(name, { code: "missing_external", path: [], ...sourceOf(object), message });
  }
  failIfAny([...missing.values()]);
}

export function bindExternals(story: Story, externals: Externals): void {
  story.allowExternalFunctionFallbacks = true;
  for (const [name, external] of Object.entries(externals)) {
    story.BindExternalFunctionGeneral(name, (values) => {
      try {
        const result = external(...(values as never[]));
        if (typeof result !== "object" || result === null || result instanceof Map) return result;
        throw new Error("It must return a number, a text, a truth value, a list or nothing.");
      } catch (error) {
        const cause = error instanceof Error ? error.message : String(error);
        throw new Error(`The EXTERNAL function ${name} failed: ${cause}`);
      }
    });
  }
}
