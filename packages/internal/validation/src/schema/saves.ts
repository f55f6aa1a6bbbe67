import { fail } from "../error.js";
import { assertBounded } from "../limits.js";
import { isRecord } from "../records.js";
import { describeValue } from "../text.js";
import { type Schema, validate } from "./validate.js";

/** A stored format. Its schema only checks: it must allow unknown keys and set no defaults. */
export interface SaveFormat<T> {
  readonly format: string;
  /** The newest version that this release reads. */
  readonly version: number;
  readonly schema: Schema<T>;
}

/** Checks a parsed save and returns it as it is, so that fields we do not know survive. */
export function openSave<T>(save: unknown, { format, version, schema }: SaveFormat<T>): T {
  const wanted = `a save whose format is "${format}"`;
  if (!isRecord(save))
    fail("wrong_format", [], `Expected ${wanted}, found ${describeValue(save)}.`);
  if (save.format !== format) {
    fail("wrong_format", ["format"], `Expected ${wanted}, found ${describeValue(save.format)}.`);
  }
  if (typeof save.version === "number" && save.version > version) {
    const gap = `This save has version ${save.version}, and this release reads up to ${version}.`;
    fail("newer_version", ["version"], `${gap} Update Oddsmith to open it.`);
  }
  assertBounded(save);
  validate(schema, save);
  return save as T;
}
