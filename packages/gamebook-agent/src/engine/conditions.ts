import { compileCondition, type Formula, type Names } from "@oddsmith/formula";
import { failIfAny, type Path, unknownName } from "@oddsmith/validation";
import { looksLikeFormula } from "../book/text.js";

/** Compiles a goal or an assertion. A goal that is one unknown word was meant as one of `places`. */
export function compileWatched<Scope>(
  text: string,
  path: Path,
  names: Names<Scope>,
  places: Iterable<string>,
): Formula<Scope, boolean> {
  if (path[0] === "goal" && !looksLikeFormula(text) && !names.get(text)) {
    failIfAny([unknownName("unknown_page", path, "page", text, places)]);
  }
  return compileCondition(text, names, path);
}
