import leven from "leven";
import type { Path, Problem } from "./error.js";
import { describeValue } from "./text.js";

/** More choices than this are too many to list in a message. */
const LISTED_NAMES = 12;

/** A name without case, accents or separators, for comparing names as people type them. */
export function foldName(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/[\p{M}\s_.-]/gu, "")
    .toLowerCase();
}

/** The known name that `name` most likely misspells, if any is close. */
export function nearestName(name: string, known: Iterable<string>): string | undefined {
  const typed = foldName(name);
  let nearest: string | undefined;
  let tooFar = Math.min(Math.max(2, Math.ceil(typed.length / 3)) + 1, typed.length);
  for (const candidate of known) {
    const distance = leven(typed, foldName(candidate), { maxDistance: tooFar });
    if (distance < tooFar) {
      nearest = candidate;
      tooFar = distance;
    }
  }
  return nearest;
}

/** The problem of a name that is not among the known ones. `noun` says what it should name. */
export function unknownName(
  code: string,
  path: Path,
  noun: string,
  name: string,
  known: Iterable<string>,
): Problem {
  const names = [...known];
  const message = `Unknown ${noun} ${describeValue(name)}.`;
  const suggestion = nearestName(name, names);
  if (suggestion !== undefined) {
    const question = `Did you mean ${describeValue(suggestion)}?`;
    return { code, path, message: `${message} ${question}`, suggestion };
  }
  if (names.length === 0 || names.length > LISTED_NAMES) return { code, path, message };
  return { code, path, message: `${message} Use one of: ${names.join(", ")}.` };
}
