import { foldName, isRecord } from "@oddsmith/validation";
import { jsonrepair } from "jsonrepair";

/** A reply's JSON, and the words around it. */
export interface JsonReply {
  readonly before: string;
  /** The value of each key that names a choice, as text. */
  readonly choices: readonly string[];
  readonly reason: string | undefined;
  readonly after: string;
}

const CHOICE_KEY = /^(?:choice|answer|decision|option|escolha|resposta|decisao|opcao)$/;
const REASON_KEY = /^(?:reason|reasoning|explanation|motivo|razao|justificativa)$/;

/** Repair takes more than linear time, and an answer's start is all that it needs. */
const LONGEST_REPAIRED = 4000;

/** Finds the object in a reply. One that cannot be read states no choice. */
export function jsonIn(reply: string): JsonReply | undefined {
  const start = reply.search(/\{\s*["'“]?[\p{L}_]+["'”]?\s*:/u);
  if (start < 0) return undefined;
  const end = reply.lastIndexOf("}") > start ? reply.lastIndexOf("}") + 1 : reply.length;
  const fields = fieldsOf(reply.slice(start, end));
  const valuesOf = (name: RegExp): unknown[] =>
    fields.filter(([key]) => name.test(foldName(key))).map(([, value]) => value);
  return {
    before: reply.slice(0, start),
    choices: valuesOf(CHOICE_KEY).map(asText),
    reason: valuesOf(REASON_KEY).map(asText)[0],
    after: reply.slice(end),
  };
}

export function isJson(text: string): boolean {
  return attempt(() => JSON.parse(text)) !== undefined;
}

function asText(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

function fieldsOf(source: string): [string, unknown][] {
  const json = isJson(source)
    ? source
    : (attempt(() => jsonrepair(source.slice(0, LONGEST_REPAIRED))) ?? "");
  // Keys are numbered, so that one that is repeated keeps both of its values.
  const numbered = json.replace(/"((?:[^"\\]|\\.)*)"(\s*:)?/g, (text, key, colon, at) =>
    colon ? `"${at} ${key}":` : text,
  );
  const objects = [attempt(() => JSON.parse(numbered))].flat().filter(isRecord);
  const fields = objects.flatMap((object) => Object.entries(object));
  return fields.map(([key, value]) => [key.replace(/^\d+ /, ""), value]);
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
