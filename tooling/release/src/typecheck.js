import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "./workspace.js";

/** The parsed declarations of JavaScript and Node, which are the bulk of every program. */
const platformFiles = new Map();

/** A compiler host that parses those only once. */
export function cachingHost(options) {
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.getSourceFile = (file, ...rest) => {
    if (!file.includes("/node_modules/.pnpm/")) return getSourceFile(file, ...rest);
    if (!platformFiles.has(file)) platformFiles.set(file, getSourceFile(file, ...rest));
    return platformFiles.get(file);
  };
  return host;
}

/** Compiles files as a strict user's project would, and returns the errors as text. */
export function typeErrors(files, overrides = {}) {
  const options = {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    strict: true,
    skipLibCheck: true,
    types: ["node"],
    typeRoots: [join(ROOT, "tooling/release/node_modules/@types")],
    ...overrides,
  };
  const host = cachingHost(options);
  const program = ts.createProgram(files, options, host);
  program.emit();
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host);
}
