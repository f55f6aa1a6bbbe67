import { parseJson } from "@oddsmith/documents/json";
import { describeValue, fail, failIfAny, isOddsmithError } from "@oddsmith/validation";
import { Container } from "inkjs/engine/Container";
import { JsonSerialisation } from "inkjs/engine/JsonSerialisation";
import { SimpleJson } from "inkjs/engine/SimpleJson";
import { Story } from "inkjs/engine/Story";
import type { Program } from "../code/code.js";

const OLDEST_VERSION = 18;

/** Whether a text is the JSON that ink compiles to, and not ink. */
export function isCompiled(text: string): boolean {
  return /^\s*\{\s*"/.test(text) && /"inkVersion"\s*:/.test(text);
}

/** Loads compiled JSON. inkjs's `Story` would also write to the console, and run code unguarded. */
export function loadCompiled(text: string): Program {
  try {
    const { inkVersion, root, listDefs = {} } = parsed(text.replace(/^\uFEFF/, ""));
    checkVersion(inkVersion);
    const container = JsonSerialisation.JTokenToRuntimeObject(root);
    if (!(container instanceof Container)) throw new Error('Its "root" is not a list.');
    const { lists } = JsonSerialisation.JTokenToListDefinitions(listDefs);
    return { root: container, lists, functions: [] };
  } catch (error) {
    if (isOddsmithError(error)) throw error;
    const cause = describeValue((error as Error).message);
    return fail("wrong_format", [], `This is not a story as ink compiles it. inkjs says ${cause}.`);
  }
}

function parsed(text: string): ReturnType<typeof SimpleJson.TextToDictionary> {
  try {
    // Unlike other readers, it tells 2.0 from 2.
    return SimpleJson.TextToDictionary(text);
  } catch (error) {
    // Our own reader can say on which line.
    failIfAny(parseJson(text).problems);
    throw error;
  }
}

function checkVersion(version: unknown): void {
  const newest = Story.inkVersionCurrent;
  if (typeof version === "number" && version >= OLDEST_VERSION && version <= newest) return;
  const isNewer = typeof version === "number" && version > newest;
  const found = isNewer ? `${version}, from a newer ink` : describeValue(version);
  const message = `Expected a version from ${OLDEST_VERSION} to ${newest}, found ${found}. Try the .ink file instead.`;
  fail(isNewer ? "newer_version" : "wrong_format", ["inkVersion"], message);
}
