import { isRecord, setOwn } from "@oddsmith/validation";

/** Lists and object literals. Functions and instances, such as sprites, stay the game's own. */
export function isPlainData(value: unknown): value is object {
  if (Array.isArray(value)) return true;
  return isRecord(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

function rebuild<T>(value: T, finish: (copy: object) => object): T {
  if (!isPlainData(value)) return value;
  if (Array.isArray(value)) return finish(value.map((item) => rebuild(item, finish))) as T;
  const copy = {};
  for (const [key, item] of Object.entries(value)) setOwn(copy, key, rebuild(item, finish));
  return finish(copy) as T;
}

/** A copy that shares no plain data with the original. */
export function deepCopy<T>(value: T): T {
  return rebuild(value, (copy) => copy);
}

/** A deep copy that cannot be changed. */
export function frozenCopy<T>(value: T): T {
  return rebuild(value, Object.freeze);
}

/** Gives a fresh copy the class of its original, so that the game's methods and getters stay. */
export function withClassOf<T extends object>(original: object, copy: T): T {
  return Object.setPrototypeOf(copy, Object.getPrototypeOf(original));
}

/** A record with the same keys, and each value changed. */
export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, change(value, key)]),
  );
}
