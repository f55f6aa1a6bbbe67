import { InkList } from "inkjs/engine/InkList";
import type { InkObject } from "inkjs/engine/Object";
import { Path } from "inkjs/engine/Path";
import { Tag } from "inkjs/engine/Tag";
import {
  BoolValue,
  DivertTargetValue,
  FloatValue,
  IntValue,
  ListValue,
  StringValue,
  VariablePointerValue,
} from "inkjs/engine/Value";
import { Void } from "inkjs/engine/Void";
import { WholeFloat } from "./arithmetic.js";
import type { InkValue } from "./state.js";

export function toPlain(object: InkObject): InkValue {
  if (object instanceof WholeFloat) return { float: String(object.value), isWhole: true };
  if (object instanceof IntValue || object instanceof BoolValue) return object.value;
  if (object instanceof StringValue) return object.value;
  // As text, since JSON has no infinity.
  if (object instanceof FloatValue) return { float: String(object.value) };
  if (object instanceof DivertTargetValue) return { divert: String(object.value) };
  if (object instanceof VariablePointerValue) {
    return { ref: object.variableName, frame: object.contextIndex };
  }
  if (object instanceof ListValue) {
    const list = object.value as InkList;
    // The items of a list that has any tell its origins.
    return { list: [...list], origins: list.size > 0 ? [] : [...(list.originNames ?? [])] };
  }
  return object instanceof Tag ? { tag: object.text } : null;
}

/** Always a new object, as inkjs changes a list when it assigns one. */
export function fromPlain(value: InkValue): InkObject {
  if (typeof value === "number") return new IntValue(value);
  if (typeof value === "boolean") return new BoolValue(value);
  if (typeof value === "string") return new StringValue(value);
  if (value === null) return new Void();
  if ("float" in value) return new (value.isWhole ? WholeFloat : FloatValue)(Number(value.float));
  if ("divert" in value) return new DivertTargetValue(new Path(value.divert));
  if ("ref" in value) return new VariablePointerValue(value.ref, value.frame);
  if ("tag" in value) return new Tag(value.tag);
  const list = new InkList();
  list.SetInitialOriginNames([...value.origins]);
  for (const [item, number] of value.list) list.set(item, number);
  return new ListValue(list);
}

/** A value as a number, if it is one or is a truth value. */
export function numberOf(value: InkValue): number | undefined {
  if (typeof value === "number" || typeof value === "boolean") return Number(value);
  return isKind(value, "float") ? Number(value.float) : undefined;
}

export function isKind<Key extends string>(
  value: InkValue,
  key: Key,
): value is Extract<InkValue, Record<Key, unknown>> {
  return typeof value === "object" && value !== null && key in value;
}
