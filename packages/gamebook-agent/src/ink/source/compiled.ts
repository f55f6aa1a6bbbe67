import { parseJson } from "@oddsmith/documents/json";
import {
  describeValue,
  fail,
  failIfAny,
  isOddsmithError,
  printableLine,
} from "@oddsmith/validation";
import { ChoicePoint } from "inkjs/engine/ChoicePoint";
import { Container } from "inkjs/engine/Container";
import { Divert } from "inkjs/engine/Divert";
import { JsonSerialisation } from "inkjs/engine/JsonSerialisation";
import type { InkObject } from "inkjs/engine/Object";
import type { Path } from "inkjs/engine/Path";
import { SimpleJson } from "inkjs/engine/SimpleJson";
import { Story } from "inkjs/engine/Story";
import { VariableReference } from "inkjs/engine/VariableReference";
import { namedOnly, type Program } from "../code/code.js";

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
    checkLinks(container);
    const { lists } = JsonSerialisation.JTokenToListDefinitions(listDefs);
    return { root: container, lists, functions: [], labels: [] };
  } catch (error) {
    if (isOddsmithError(error)) throw error;
    const cause = printableLine((error as Error).message.slice(0, 200));
    return fail("wrong_format", [], `This is not a story as ink compiles it. ${cause}`);
  }
}

/** inkjs would go to the nearest place that it can find, and play on from there. */
function checkLinks(container: Container): void {
  for (const object of [...container.content, ...namedOnly(container)]) {
    if (object instanceof Container) checkLinks(object);
    const path = linkOf(object);
    if (path && object.ResolvePath(path).approximate) throw new Error(`Nothing is at ${path}.`);
  }
}

function linkOf(object: InkObject): Path | null {
  if (object instanceof Divert) return object.isExternal ? null : object._targetPath;
  if (object instanceof ChoicePoint) return object._pathOnChoice;
  return object instanceof VariableReference ? object.pathForCount : null;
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
