/** One part of a format: what it does, and a few lines that show it. */
export type HelpTopic = readonly [explanation: string, example: string];

/** Pairs each example with its explanation in one language. */
export function topicsOf<Name extends string>(
  examples: Readonly<Record<Name, string>>,
  explanations: Readonly<Record<Name, string>>,
): HelpTopic[] {
  return (Object.keys(examples) as Name[]).map((name) => [explanations[name], examples[name]]);
}
