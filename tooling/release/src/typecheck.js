import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "./workspace.js";

/** Compiles files as a strict user's project would, and returns the errors as text. */
export function typeErrors(files, options = {}) {
  const program = ts.createProgram(files, {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    strict: true,
    skipLibCheck: true,
    types: ["node"],
    typeRoots: [join(ROOT, "tooling/release/node_modules/@types")],
    ...options,
  });
  program.emit();
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost({}));
}
