import {
  assertBounded,
  checkOptions,
  describeValue,
  fail,
  failIfAny,
  isOddsmithError,
  isRecord,
  OddsmithError,
} from "@oddsmith/validation";
import { inspect } from "@oddsmith/validation/schema";
import { EXTENDS_LIMIT } from "../limits.js";
import { frozenCopy } from "../plain-data.js";
import { withRules } from "../rule/rules.js";
import { merge } from "./merge.js";
import { entryProblems, wholeTableProblems } from "./problems.js";
import { tableSchema } from "./schema.js";
import type { SpawnTable, TableDefinition, TableOf, TableOptions } from "./types.js";

/** Passes a source's parsed value to `load`. Readers of text parse here, and add lines. */
type Opener = (source: unknown, load: (value: unknown) => SpawnTable) => SpawnTable;

interface Lineage extends TableOptions {
  readonly open: Opener;
  /** The names and definitions that were extended on the way here. */
  readonly chain: readonly unknown[];
}

/** Checks a table written in code. Its names and stats are typed through to the enemies. */
export function defineTable<Definition extends TableDefinition>(
  definition: Definition,
  options?: TableOptions,
): TableOf<Definition> {
  return loadTable(definition, options) as TableOf<Definition>;
}

/** Checks a table from parsed JSON, and throws all its problems at once. */
export function loadTable(value: unknown, options?: TableOptions): SpawnTable {
  return openTable(value, (source, load) => load(source), options);
}

export function openTable(source: unknown, open: Opener, options: TableOptions = {}): SpawnTable {
  checkOptions(options, ["resolve"]);
  return open(source, (value) => build(value, { ...options, open, chain: [] }));
}

function build(value: unknown, lineage: Lineage): SpawnTable {
  const parent = isRecord(value) ? value.extends : undefined;
  const hasParent = typeof parent === "string" || isRecord(parent);
  const base = hasParent ? loadBase(parent, lineage) : undefined;
  const written = hasParent ? { ...(value as object), extends: undefined } : value;

  assertBounded(written);
  const parsed = inspect(tableSchema, written);
  const problems = entryProblems(written, base);
  if (parsed.problems) throw new OddsmithError([...parsed.problems, ...problems]);
  const table = merge(parsed.value, base);
  failIfAny([...problems, ...wholeTableProblems(table)]);
  return withRules(frozenCopy(table));
}

function loadBase(parent: string | object, lineage: Lineage): SpawnTable {
  const label = typeof parent === "string" ? describeValue(parent) : "the inherited table";
  if (lineage.chain.includes(parent)) {
    fail("extends_cycle", ["extends"], `A cycle: ${label} ends up extending itself.`);
  }
  if (lineage.chain.length >= EXTENDS_LIMIT) {
    fail("limit_exceeded", ["extends"], `More than ${EXTENDS_LIMIT} tables extend one another.`);
  }
  const source = typeof parent === "string" ? lineage.resolve?.(parent) : parent;
  if (source === undefined) {
    const hint = lineage.resolve ? "" : " Pass a `resolve` option that finds it.";
    fail("unknown_table", ["extends"], `Unknown table ${label}.${hint}`);
  }
  const chain = [...lineage.chain, parent];
  try {
    return lineage.open(source, (value) => build(value, { ...lineage, chain }));
  } catch (error) {
    throw isOddsmithError(error) ? inherited(error, label) : error;
  }
}

/** Moves a base's problems to the `extends` that names it. Their own places go in the message. */
function inherited(error: OddsmithError, label: string): OddsmithError {
  return new OddsmithError(
    error.problems.map((problem) => ({
      code: problem.code,
      path: ["extends"],
      message: `In ${label}, ${new OddsmithError([problem]).message}`,
    })),
  );
}
