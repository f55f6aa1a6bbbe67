// Stories with far too many states to explore, each with one kind of error for a check to find.
import { generatedInk } from "./generated-ink.js";

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** The generated story, with a purse that goes up and down in every scene, and is read at the end. */
export function wanderingStory(): string {
  return `VAR purse = 0\n${generatedInk()}`
    .replace(/^=== scene\d+$/gm, "$&\n~ purse = purse * 2 % 1000 + RANDOM(-1, 1)")
    .replace("{ bold > 1 &&", "{ purse != 500 && bold > 1 &&");
}

/** The same, with an ending that runs out of content in about one random game in a hundred. */
export function rareErrorStory(): string {
  return wanderingStory().replace("# win\n-> END", "# win");
}

/** A hub with four counters, and then a long road on which every game runs out of content. */
export function lateErrorStory(): string {
  const counters = ["gold", "fame", "wit", "grit"];
  return [
    ...counters.map((name) => `VAR ${name} = 0`),
    "-> hub\n=== hub",
    ...counters.map((name) => `+ [Earn ${name}]\n~ ${name}++\n-> hub`),
    "+ [Set out] -> road\n=== road",
    ...range(200).map((mile) => `* [Walk on]\n* [Hurry]\n- Mile ${mile}.`),
    `* {${counters.join(" * ")} > 100} [Boast]\n* [Knock]\n- Nobody answers.`,
  ].join("\n");
}

/** A world of rooms in which each turn moves forty creatures, in lists, by recursion and by dice. */
export function heavyStory(): string {
  const rooms = range(30);
  const room = (at: number): string =>
    `=== room${at}\n~ move(LIST_ALL(creatures))\nYou hear {LIST_COUNT(awake)} of them.
+ [Go on] -> room${(at + 1) % rooms.length}
+ [Go back] -> room${Math.floor(at / 2)}
* {awake ? c${at} and not (awake ? c${at + 1})} [Talk] -> room${at}
${at === rooms.length - 1 ? "+ [Leave] -> END" : ""}`;
  return `LIST creatures = ${range(40)
    .map((at) => `c${at}`)
    .join(", ")}
VAR awake = ()
-> room0
=== function move(rest)
{not rest:
  ~ return
}
~ temp one = LIST_MIN(rest)
{RANDOM(1, 2) == 1:
  ~ awake += one
- else:
  ~ awake -= one
}
~ move(rest - one)
${rooms.map(room).join("\n")}`;
}
