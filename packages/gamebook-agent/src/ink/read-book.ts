import { checkOptions, fail, failWrongType } from "@oddsmith/validation";
import { Code } from "./code/code.js";
import { InkEngine, type InkStory } from "./ink-engine.js";
import { checkExternals, type External } from "./run/externals.js";
import { compile, type Include } from "./source/compile.js";
import { isCompiled, loadCompiled } from "./source/compiled.js";

/** What a story needs beside its own text. */
export interface InkOptions {
  /** The name of the story's file, for problems. */
  readonly file?: string;
  /** Gives the text of the file that an `INCLUDE` names, or undefined if there is none. */
  readonly include?: Include;
  /** The story's `EXTERNAL` functions. One that is left out runs its ink fallback. */
  readonly externals?: Readonly<Record<string, External>>;
}

/** Reads a story in ink, or the JSON that ink compiles to. It throws all the problems at once. */
export function readBook(text: string, options: InkOptions = {}): InkStory {
  if (typeof text !== "string") failWrongType(["text"], "text", text);
  checkOptions(options, ["file", "include", "externals"]);
  const { file, include = () => undefined, externals = {} } = options;
  if (file !== undefined && typeof file !== "string") failWrongType(["file"], "text", file);
  if (typeof include !== "function") failWrongType(["include"], "a function", include);
  if (text.trim() === "") fail("empty_input", [], "The story is empty.");

  const code = new Code(isCompiled(text) ? loadCompiled(text) : compile(text, file, include));
  checkExternals(code, externals);
  return InkEngine.of(code, externals);
}
