import { targetsOf } from "@oddsmith/analysis";
import type { Links } from "./links.js";
import { choiceReads, effectReads, type Variable } from "./reads.js";

/** The variables that a page, or any page after it, may still read. */
export interface Live {
  has(variable: Variable): boolean;
}

/** What is live on each page. Pages with the same variables share one object. */
export function livenessOf(links: Links): Live[] {
  const { pages, components } = links;
  const bits = new Map<Variable, bigint>();
  const maskOf = (variables: readonly Variable[]): bigint =>
    variables.reduce((mask, variable) => {
      const bit = bits.get(variable) ?? 1n << BigInt(bits.size);
      bits.set(variable, bit);
      return mask | bit;
    }, 0n);

  // A state is taken after its page's own effects, so those count for the pages that lead to it.
  const onEntry = pages.map(({ effects }) => maskOf(effects.flatMap(effectReads)));
  const masks: bigint[] = [];
  for (let component = 0; component < components.count; component++) {
    let mask = 0n;
    for (const page of components.members(component)) {
      mask |= maskOf(pages[page]?.choices.flatMap(choiceReads) ?? []);
      for (const next of targetsOf(links, page)) {
        mask |= (onEntry[next] ?? 0n) | (masks[components.of[next] ?? 0] ?? 0n);
      }
    }
    masks.push(mask);
  }

  const shared = new Map<string, Live>();
  const lives = masks.map((mask) => {
    const key = mask.toString(32);
    const live = shared.get(key) ?? { has: (name) => (mask & (bits.get(name) ?? 0n)) !== 0n };
    shared.set(key, live);
    return live;
  });
  return Array.from(components.of, (component) => lives[component] as Live);
}
