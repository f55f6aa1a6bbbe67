import { fail, failIfAny, failWrongType, isRecord, unknownName } from "@oddsmith/validation";
import type { StartOptions } from "../engine/engine.js";
import { TOP } from "./code/outline.js";
import { parametersAt } from "./reduction/operands.js";
import { type Machine, openingAt } from "./run/machine.js";
import type { InkTurn } from "./run/run.js";
import { type InkValue, mapValues } from "./run/state.js";
import { numberOf } from "./run/values.js";

/** The first turn of a game that starts at another knot, or with other numbers. */
export function firstTurnOf(
  { start = TOP, set = {}, occupation }: StartOptions,
  machine: Machine,
): InkTurn {
  if (occupation) fail("unknown_occupation", ["occupation"], "An ink story has no occupations.");
  const { pages, code } = machine.outline;
  const page = String(start);
  const starts = [...pages.keys()].filter((id) => id === TOP || code.containers.has(id));
  if (!starts.includes(page))
    failIfAny([unknownName("unknown_page", ["start"], "page", page, starts)]);
  if (parametersAt(code.at(code.containers.get(page))) > 0) {
    fail("invalid_value", ["start"], `Play cannot start at ${page}, which takes parameters.`);
  }

  if (!isRecord(set)) failWrongType(["set"], "an object of numbers", set);
  const numbers = new Map(machine.firsts.filter(([, value]) => numberOf(value) !== undefined));
  const variables = mapValues(Object.entries(set), (value, name): InkValue => {
    const first = numbers.get(name);
    if (first === undefined) {
      failIfAny([
        unknownName("unknown_name", ["set", name], "number variable", name, numbers.keys()),
      ]);
    }
    if (!Number.isFinite(value)) failWrongType(["set", name], "a number", value);
    if (typeof first === "boolean") return value !== 0;
    return typeof first === "number" && Number.isInteger(value) ? value : { float: String(value) };
  });
  return openingAt(page, variables);
}
