import type { Path } from "@oddsmith/validation";
import type { Amount, Effect } from "../book/definition.js";
import { assign, take, update } from "./changes.js";
import { conditionUnder } from "./conditions.js";
import { sheetAction } from "./default-sheet.js";
import type { Lexicon } from "./lexicon.js";
import type { Action } from "./rules.js";
import { all, clamp, constant, from, type Value } from "./values.js";

type Effects = { readonly effects?: readonly Effect[] };

/** Compiles the `effects` of a page, a choice or a row. */
export function effectsOf({ effects = [] }: Effects, parent: Path, lexicon: Lexicon): Action[] {
  return effects.map((effect, index) =>
    compileEffect(effect, parent.concat("effects", index), lexicon),
  );
}

export function compileEffect(effect: Effect, path: Path, lexicon: Lexicon): Action {
  const amount = amountOf(effect, path, lexicon);
  // A formula knows where it was written, for the sake of its faults.
  const place = amount.reads.length > 0 || amount.dice || amount.mayFail ? path : null;
  const action = lexicon.shared([effect, place], () => actionOf(effect, amount, lexicon));
  const conditions = [conditionUnder(effect, "condition", path, lexicon), action.when];
  const given = conditions.filter((condition) => condition !== undefined);
  const when = given.length > 0 ? all(given) : undefined;
  const { changes, tell, cost, isFatal } = action;
  return { when, changes, tell, cost, isFatal, source: { effect, path } };
}

function amountOf(effect: Effect, path: Path, lexicon: Lexicon): Value {
  const formula = (source: Amount, key: string): Value => lexicon.formula(source, [...path, key]);
  if ("amount" in effect) return formula(effect.amount, "amount");
  const hasValue = "value" in effect && effect.action !== "set-occupation";
  return hasValue ? formula(effect.value, "value") : constant(0);
}

function actionOf(effect: Effect, amount: Value, lexicon: Lexicon): Action {
  switch (effect.action) {
    case "set_flag":
    case "clear_flag":
      return { changes: [assign(lexicon.flag(effect.flag), Number(effect.action === "set_flag"))] };
    case "add_inventory":
    case "remove_inventory": {
      const item = lexicon.item(effect.item, effect.category ?? "equipment");
      return { changes: [assign(item, Number(effect.action === "add_inventory"))] };
    }
    case "set_counter":
    case "add_counter":
    case "spend_counter":
      return counterAction(effect.action, effect.counter, amount, lexicon);
    default:
      return sheetAction(effect, amount, lexicon);
  }
}

export function counterAction(
  action: "set_counter" | "add_counter" | "spend_counter",
  name: string,
  amount: Value,
  lexicon: Lexicon,
): Action {
  const counter = lexicon.counter(name);
  const { min, max } = lexicon.boundsOf(name);
  const { min: floor = 0, hidden } = lexicon.counterDefinition(name) ?? {};
  // Nothing is told of a hidden counter, not even the dice, which would give it away.
  const tell = hidden ? () => [] : undefined;
  if (action === "set_counter") return { changes: [assign(counter, amount, min, max)], tell };
  if (action === "add_counter") {
    const change = update(counter, amount, (added, before) => clamp(before + added, min, max));
    return { changes: [change], tell };
  }
  const message = `It costs more ${hidden ? "" : `${name} `}than you have.`;
  const funds = lexicon.consult(from([counter], (scope) => counter.of(scope) - floor));
  const refusal = { code: "not_enough_counter", message } as const;
  const cost = { refusal, funds, price: amount, isUpFront: false };
  return { changes: [take(counter, amount, floor)], tell, cost };
}
