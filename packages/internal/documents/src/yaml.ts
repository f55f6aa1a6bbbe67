import { isRecord, nestingProblem, OddsmithError, type Path } from "@oddsmith/validation";
import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type ParsedNode,
  parseDocument,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { DocumentBuilder, type Entry } from "./builder.js";
import { type Document, prepareText, syntaxError } from "./document.js";

const MERGE_KEY = "<<";

/** Bounds the copying that merge keys ask for. The builder bounds what plain aliases expand to. */
const MERGED_ENTRY_LIMIT = 1_000_000;

/** Parses one YAML document, with anchors, aliases and merge keys. */
export function parseYaml(source: string): Document {
  const lineCounter = new LineCounter();
  // The library's own check for repeated keys takes quadratic time; the builder's is linear.
  const options = { lineCounter, uniqueKeys: false, prettyErrors: false };
  const { contents, errors, warnings } = parseDocument(prepareText(source), options);
  const unknownTags = warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED");
  const [fault] = [...errors, ...unknownTags];
  if (fault) throw errorFor(fault, lineCounter.linePos(fault.pos[0]).line);
  return new YamlReader(lineCounter).read(contents);
}

function errorFor({ code, message }: YAMLError, line: number): OddsmithError {
  if (code === "RESOURCE_EXHAUSTION") return new OddsmithError([{ ...nestingProblem(), line }]);
  if (code === "MULTIPLE_DOCS") return syntaxError(line, "Expected one YAML document, found more.");
  const hint = code === "BLOCK_AS_IMPLICIT_KEY" ? ' Put text that contains ": " in quotes.' : "";
  return syntaxError(line, `Not valid YAML: ${message}.${hint}`);
}

class YamlReader {
  readonly #builder = new DocumentBuilder();
  readonly #anchors = new Map<string, unknown>();
  readonly #lineCounter: LineCounter;
  #mergedEntries = 0;

  constructor(lineCounter: LineCounter) {
    this.#lineCounter = lineCounter;
  }

  read(root: ParsedNode | null): Document {
    return this.#builder.finish(this.#value(root, []));
  }

  #line(node: ParsedNode): number {
    return this.#lineCounter.linePos(node.range[0]).line;
  }

  #value(node: ParsedNode | null, path: Path): unknown {
    if (node === null) return null;
    if (isAlias(node)) {
      if (this.#anchors.has(node.source)) return this.#anchors.get(node.source);
      const cause = `no complete anchor &${node.source} comes before this alias`;
      throw syntaxError(
        this.#line(node),
        `Not valid YAML: ${cause}. Put text that starts with * in quotes.`,
      );
    }
    const value = isScalar(node) ? node.value : this.#collection(node, path);
    if (node.anchor) this.#anchors.set(node.anchor, value);
    return value;
  }

  #collection(node: ParsedNode, path: Path): unknown {
    this.#builder.enter(path.length, this.#line(node));
    if (isMap(node)) return this.#object(node, path);
    const children = isSeq(node) ? node.items : [];
    const items = children.map((child, index) => ({
      value: this.#value(child, [...path, index]),
      line: this.#line(child),
    }));
    return this.#builder.list(items);
  }

  #object(node: YAMLMap.Parsed, path: Path): Record<string, unknown> {
    const entries = node.items.map(({ key, value }): Entry => {
      const line = this.#line(key ?? node);
      if (!isScalar(key))
        throw syntaxError(
          line,
          "A key must be text or a number. Put text that starts with { or [ in quotes.",
        );
      const name = String(key.value);
      return { key: name, value: this.#value(value, [...path, name]), line };
    });
    const written = entries.filter(({ key }) => key !== MERGE_KEY);
    const merges = entries.filter(({ key }) => key === MERGE_KEY);
    return this.#builder.object(path, [...this.#merged(merges, written), ...written]);
  }

  /** The entries that merge keys bring in. Written keys win, and then the earlier source. */
  #merged(merges: readonly Entry[], written: readonly Entry[]): Entry[] {
    const offered = merges.flatMap(({ value, line }) =>
      [value].flat().flatMap((source) => this.#entriesOf(source, line)),
    );
    const taken = new Set(written.map(({ key }) => key));
    return offered.filter(({ key }) => !taken.has(key) && taken.add(key));
  }

  #entriesOf(source: unknown, line: number): Entry[] {
    if (!isRecord(source)) throw syntaxError(line, "A merge key (<<) takes only objects.");
    const entries = Object.entries(source).map(([key, value]) => ({ key, value, line }));
    this.#mergedEntries += entries.length;
    if (this.#mergedEntries > MERGED_ENTRY_LIMIT) {
      const message = "Merge keys copy more than 1,000,000 entries.";
      throw new OddsmithError([{ code: "limit_exceeded", path: [], line, message }]);
    }
    return entries;
  }
}
