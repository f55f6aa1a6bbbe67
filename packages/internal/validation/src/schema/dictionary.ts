import * as z from "zod/mini";
import { hasOwn, isRecord } from "../records.js";

// `z.record` skips a `__proto__` key, so that key goes through it under this name.
const PROTO_STAND_IN = "\0__proto__";

/** The key that the user wrote, for a key in the path of a zod issue. */
export function originalKey<Key>(key: Key): Key | string {
  return key === PROTO_STAND_IN ? "__proto__" : key;
}

function renameKey<T>(record: Record<string, T>, from: string, to: string): Record<string, T> {
  if (!hasOwn(record, from)) return record;
  const entries = Object.entries(record).map(([key, value]) => [key === from ? to : key, value]);
  return Object.fromEntries(entries);
}

/** A record whose keys are users' ids. Use it in place of `z.record`. */
export function dictionary<T>(entry: z.ZodMiniType<T>): z.ZodMiniType<Record<string, T>> {
  const hideProto = z.transform((input): unknown =>
    isRecord(input) ? renameKey(input, "__proto__", PROTO_STAND_IN) : input,
  );
  const showProto = z.overwrite<Record<string, T>>((record) =>
    renameKey(record, PROTO_STAND_IN, "__proto__"),
  );
  return z.pipe(hideProto, z.record(z.string(), entry).check(showProto));
}
