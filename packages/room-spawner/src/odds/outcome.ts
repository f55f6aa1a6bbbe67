import type { Count, Key } from "@oddsmith/analysis";
import type { Filling } from "../rule/filling.js";
import type { Candidates } from "../rule/menu.js";
import type { Arrival, CapRule, EntryRule, Rules, TypeRule } from "../rule/rules.js";
import { KeyWriter } from "./key-writer.js";

/** What a prediction may count of a turn. */
export interface Outcome {
  readonly entry: EntryRule | undefined;
  readonly arrivals: readonly Pick<Arrival, "type" | "count">[];
  /** The caps that blocked a spawn, cut a roll or left an entry out. */
  readonly caps: readonly CapRule[];
  readonly isShort: boolean;
}

/** The sum of `amountOf` over all who spawn. */
export function total(amountOf: (type: TypeRule) => number): Count<Outcome> {
  const effectOf = ({ arrivals }: Outcome): number =>
    arrivals.reduce((sum, { type, count }) => sum + count * amountOf(type), 0);
  return { effectOf };
}

function capsOf(candidates: Candidates | undefined, { arrivals, block }: Filling): CapRule[] {
  const caps: CapRule[] = block ? [block.cap] : [];
  for (const { cutBy } of arrivals) if (cutBy) caps.push(cutBy);
  if (candidates) for (const { cap } of candidates.leftOut) if (cap) caps.push(cap);
  return caps;
}

/** Gives equal outcomes as one object, since the engine tells them apart by identity. */
export class OutcomeIndex {
  private readonly rules: Rules;
  private readonly writer = new KeyWriter();
  private readonly known = new Map<Key, Outcome>();

  constructor(rules: Rules) {
    this.rules = rules;
  }

  of(candidates: Candidates | undefined, turn: Filling): Outcome {
    const { rules, writer } = this;
    const { entry, arrivals, short } = turn;
    const caps = capsOf(candidates, turn);
    // A budget need not come out even.
    const isChange = short === "nothing_affordable" && rules.table.budget !== undefined;
    const isShort = writer.flag(short !== undefined && !isChange);
    writer.add(entry ? entry.id + 1 : 0, rules.entries.length + 1);
    for (const { index } of caps) writer.add(index + 1, rules.caps.length + 1);
    writer.add(0, rules.caps.length + 1);
    for (const { type, count } of arrivals) {
      writer.add(type.index + 1, rules.types.size + 1);
      writer.count(count);
    }
    const key = writer.finish();
    let outcome = this.known.get(key);
    if (!outcome) {
      outcome = { entry, arrivals, caps, isShort };
      this.known.set(key, outcome);
    }
    return outcome;
  }
}
