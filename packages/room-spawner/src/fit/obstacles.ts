import { describeValue, type Problem } from "@oddsmith/validation";
import type { Forecast } from "../odds/predict.js";
import type { TypeRule } from "../rule/rules.js";
import { entriesFor } from "./reweigh.js";

/** A mean that was asked for. */
export interface Goal {
  readonly type: TypeRule;
  readonly mean: number;
}

/** What keeps a goal from being reached. `found` is the nearest mean that weights gave. */
export function obstacleTo(
  goal: Goal,
  found: number,
  goals: readonly Goal[],
  forecast: Forecast,
): Problem {
  const { rules, scene, rooms } = forecast;
  const { type, mean } = goal;
  const name = describeValue(type.name);
  const wantedOf = (test: (type: TypeRule) => boolean, amountOf = (_: TypeRule) => 1): number =>
    goals.reduce((sum, each) => sum + (test(each.type) ? each.mean * amountOf(each.type) : 0), 0);

  for (const cap of found < mean ? type.caps : []) {
    const most = cap.field === "cap" ? cap.limit * rooms : cap.limit;
    if (wantedOf(({ caps }) => caps.includes(cap)) < most) continue;
    const message = `The ${cap.field} of ${cap.limit} on ${describeValue(cap.name)} holds ${name} back.`;
    return { code: "held_by_cap", path: [`${cap.kind}s`, cap.name, cap.field], message };
  }
  const { guaranteed } = type.definition;
  if (found > mean && mean < guaranteed * rooms) {
    const message = `Every room is guaranteed ${guaranteed} of ${name}.`;
    return { code: "held_by_guarantee", path: ["types", type.name, "guaranteed"], message };
  }
  const path = ["types", type.name];
  if (entriesFor(rules, type).length === 0) {
    return { code: "no_weight", path, message: `No entry outside a bag spawns ${name}.` };
  }
  if (found === 0) {
    const message = `${name} is never drawn: its condition fails, or its least spawn does not fit.`;
    return { code: "type_never_appears", path, message };
  }
  const { sizes } = scene;
  const size = (sizes?.values ?? []).reduce(
    (sum, value, at) => sum + value * (sizes?.weights[at] ?? 0),
    0,
  );
  const spent = wantedOf(
    () => true,
    ({ price }) => price,
  );
  if (sizes && found < mean && spent > (rooms * size) / sizes.total) {
    const field = rules.table.budget === undefined ? "count" : "budget";
    const message = `The ${field} is too small for the means that were asked for, so ${name} falls short.`;
    return { code: "held_by_size", path: [field], message };
  }
  const message =
    found > mean
      ? `${name} still gets the places that others cannot fill, or comes along with them.`
      : `The draws that ${name} can take, and the other means, allow no more of it.`;
  return { code: "held_by_others", path, message };
}
