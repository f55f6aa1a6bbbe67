// The examples of a manual are programs. Each `ts` block must compile and run, and a `text`
// block right after it is its exact output. A block with `title="FILE"` is written to that file
// first, and one marked `no-run` is only compiled.
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { execaNode } from "execa";
import { marked } from "marked";
import { typeErrors } from "./typecheck.js";
import { folderOf } from "./workspace.js";

export function blocksOf(page) {
  const markdown = readFileSync(page, "utf8");
  const tokens = marked.lexer(markdown).filter(({ type }) => type !== "space");
  return tokens.flatMap(({ type, lang = "", text, raw }, index) => {
    if (type !== "code") return [];
    const line = markdown.slice(0, markdown.indexOf(raw)).split("\n").length;
    const next = tokens[index + 1];
    const [language, ...flags] = lang.split(" ");
    const title = /title="(.+?)"/.exec(lang)?.[1];
    const isProgram = language === "ts";
    return {
      file: title ?? (isProgram ? `${basename(page, ".md")}-line-${line}.ts` : undefined),
      text,
      isProgram,
      runs: isProgram && !flags.includes("no-run"),
      output: next?.lang === "text" ? next.text : undefined,
    };
  });
}

const RUNNER = new URL("run-examples.js", import.meta.url);

async function runtimeFaults(programs, project) {
  const files = programs.map(({ file }) => file.replace(/\.ts$/, ".js"));
  const { ipcOutput } = await execaNode(RUNNER, files, { cwd: project, input: "" });
  const [runs] = ipcOutput;
  return programs.map(({ file, output }, index) => {
    const { stdout, error } = runs[index];
    if (error) return `${file} failed:\n${error}`;
    if (output === undefined || output.trimEnd() === stdout.trimEnd()) return "";
    return `${file} printed:\n${stdout}\nThe manual says:\n${output}`;
  });
}

function manualPages(packageFolder) {
  const files = readdirSync(packageFolder).includes("docs")
    ? readdirSync(join(packageFolder, "docs"))
    : [];
  const pages = [
    "README.md",
    ...files.filter((file) => file.endsWith(".md")).map((file) => `docs/${file}`),
  ];
  return pages.map((page) => join(packageFolder, page));
}

/** Checks the manual of a package that is installed in `project`, and returns what is wrong. */
export async function exampleFaults(
  name,
  project,
  pages = manualPages(join(project, "node_modules/@oddsmith", name)),
) {
  const blocks = pages.flatMap(blocksOf);
  if (!blocks.some(({ runs }) => runs)) return ["The manual has no example to run."];

  for (const { file, text } of blocks.filter(({ file }) => file)) {
    writeFileSync(join(project, file), `${text}\n`);
  }
  const programs = blocks.filter(({ isProgram }) => isProgram);
  const typeFaults = typeErrors(programs.map(({ file }) => join(project, file)));
  const runnable = programs.filter(({ runs }) => runs);
  return [typeFaults, ...(await runtimeFaults(runnable, project))].filter(Boolean);
}

/** Checks a manual, or other pages, against the package as it is built in this checkout. */
export async function builtExampleFaults(name, pages) {
  const project = mkdtempSync(join(tmpdir(), "oddsmith-examples-"));
  try {
    const link = join(project, "node_modules/@oddsmith", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(folderOf(name), link, "junction");
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    return await exampleFaults(name, project, pages);
  } finally {
    rmSync(project, { recursive: true });
  }
}
