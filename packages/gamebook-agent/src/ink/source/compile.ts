import { fail, OddsmithError, type Problem, withCommas } from "@oddsmith/validation";
import { Compiler } from "inkjs/compiler/Compiler";
import { Choice } from "inkjs/compiler/Parser/ParsedHierarchy/Choice";
import { Gather } from "inkjs/compiler/Parser/ParsedHierarchy/Gather/Gather";
import type { Program } from "../code/code.js";
import { type Crash, runCompiler } from "./mended-compiler.js";

export type Include = (name: string) => string | undefined;

/** For a story with all that it includes. A file counts each time that it is included. */
const CHARACTER_LIMIT = 3_000_000;
const INCLUDE_LIMIT = 1000;

const COMPILER_ERROR = /^ERROR: (?:'(.*?)' )?(?:line (\d+): )?(.*)$/s;
const MISSING_INCLUDE = /^Failed to load: '(.*)'\.\nError:(?:\w*Error: )?(.*)$/s;
const CIRCULAR_INCLUDE = /^Recursive INCLUDE detected: '(.*)' is already open/;

/** Compiles a story with inkjs, which keeps the file and line of each instruction. */
export function compile(text: string, file: string | undefined, include: Include): Program {
  let characters = 0;
  let files = 0;
  const isTooLarge = (): boolean => characters > CHARACTER_LIMIT || files > INCLUDE_LIMIT;
  const admit = (source: string): string => {
    characters += source.length;
    files += 1;
    // inkjs takes a byte order mark for text, and a lone carriage return for an error.
    return isTooLarge() ? "" : source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  };
  const compiler = new Compiler(admit(text), {
    sourceFilename: file ?? null,
    pluginNames: [],
    countAllVisits: false,
    // The compiler lists its errors itself, but throws at the first one unless it has a handler.
    errorHandler: () => {},
    fileHandler: {
      ResolveInkFilename: (name) => name,
      LoadInkFileContents(name) {
        const source = include(name);
        if (typeof source !== "string") throw new Error("There is no such file.");
        return admit(source);
      },
    },
  });
  const crash = runCompiler(compiler);

  if (isTooLarge()) {
    const limits = `${withCommas(CHARACTER_LIMIT)} characters, in ${withCommas(INCLUDE_LIMIT)} files`;
    fail("limit_exceeded", [], `A story may have ${limits}.`);
  }
  if (compiler.errors.length > 0) {
    throw new OddsmithError([...new Set(compiler.errors)].map(problemOf));
  }
  if (crash) throw new OddsmithError([problemOfCrash(crash)]);

  const { mainContentContainer, listDefinitions } = compiler.runtimeStory;
  const flows = [...compiler.parsedStory.subFlowsByName];
  const functions = flows.filter(([, flow]) => flow.isFunction).map(([name]) => name);
  const { FindAll } = compiler.parsedStory;
  const labels = [...FindAll(Choice)(), ...FindAll(Gather)()].flatMap(
    ({ name, runtimeContainer }) =>
      name && runtimeContainer ? [[name, runtimeContainer] as const] : [],
  );
  return { root: mainContentContainer, lists: listDefinitions?.lists ?? [], functions, labels };
}

function problemOfCrash({ error, ...place }: Crash): Problem {
  if (error instanceof RangeError || error.message.startsWith("Stack overflow")) {
    const message = "The story nests brackets, conditions or includes too deeply.";
    return { code: "limit_exceeded", path: [], ...place, message };
  }
  const message = `inkjs cannot compile the story: ${error.message}`;
  return { code: "syntax_error", path: [], ...place, message };
}

function problemOf(error: string): Problem {
  const [, file, line, message = error] = COMPILER_ERROR.exec(error) ?? [];
  const where = { path: [], ...(file && { file }), ...(line && { line: Number(line) }) };
  const [, missing, cause] = MISSING_INCLUDE.exec(message) ?? [];
  if (missing !== undefined) {
    return { code: "missing_include", ...where, message: `Cannot include ${missing}. ${cause}` };
  }
  const [, circular] = CIRCULAR_INCLUDE.exec(message) ?? [];
  if (circular !== undefined) {
    const loop = `${circular} includes itself, directly or through other files.`;
    return { code: "circular_include", ...where, message: loop };
  }
  return { code: "syntax_error", ...where, message };
}
