// Which command lines a test may run. Anything that is not listed is refused.

/** Commands that only read, and give the same result each time. */
const PREDICTIONS = [
  "combat odds",
  "combat shares",
  "combat sweep",
  "combat tune",
  "combat fight",
  "combat compare",
  "combat survey",
  "rooms odds",
  "rooms sweep",
  "rooms fit",
  "rooms check",
  "rooms compare",
  "tactics analyze",
  "tactics presets",
  "tactics squad",
  "tactics club show",
  "tactics club curve",
  "tactics club cost",
  "tactics club time",
  "book check",
  "book solve",
  "book map",
  "book eval",
  "book compare",
];

/** Commands that only read, but choose a new seed unless they are given one. */
const PLAYS = ["combat battle", "rooms spawn"];

const WRITING_FLAGS = ["--out", "--save"];
const MODEL_FLAGS = ["--provider", "--model", "--base-url"];
const OFFLINE_PLAYERS = ["random", "optimal", "demo"];

/** Why a test may not run these arguments, if it may not. */
export function refusalOf(args: readonly string[]): string | undefined {
  const begins = (command: string): boolean =>
    command.split(" ").every((word, index) => args[index] === word);
  if (![...PREDICTIONS, ...PLAYS].some(begins)) {
    const known = [...PREDICTIONS, ...PLAYS].sort().join(", ");
    return `A test may only run a command that reads, and calls no model: ${known}.`;
  }
  const flags = args.flatMap((arg) => /^(--[^=]+)=(.*)$/s.exec(arg)?.slice(1) ?? arg);
  const writing = WRITING_FLAGS.find((flag) => flags.includes(flag));
  if (writing) return `A test may not write, so it cannot take ${writing}.`;

  const players = flags.filter((_, index) => flags[index - 1] === "--player");
  const isOffline = players.length > 0 && players.every((name) => OFFLINE_PLAYERS.includes(name));
  if (begins("book eval") && (!isOffline || MODEL_FLAGS.some((flag) => flags.includes(flag)))) {
    return `A test may not call a model. Give --player ${OFFLINE_PLAYERS.join(" or ")}.`;
  }
  if (PLAYS.some(begins) && !flags.includes("--seed")) {
    return "It plays with a new seed each time, so it could pass by luck. Give it a --seed.";
  }
  return undefined;
}
