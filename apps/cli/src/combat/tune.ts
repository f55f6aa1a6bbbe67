import { formatChance } from "@oddsmith/chance";
import { type Tuning, tuneShare } from "@oddsmith/combat-ai";
import { type Command, InvalidArgumentError } from "commander";
import { numberBetween } from "../options.js";
import { wrap } from "../terminal/layout.js";
import { report } from "../terminal/output.js";
import { green, type Line, yellow } from "../terminal/text.js";
import { counted } from "../terminal/wording.js";
import { drawMethod, drawShares } from "./draw-shares.js";
import { readParty } from "./party.js";
import { type KnobOptions, knobCommand, parseKnob, shareOptions } from "./run-options.js";

interface TuneOptions extends KnobOptions {
  readonly target?: string;
  readonly share: number;
  readonly step?: number;
}

interface Answer extends Tuning {
  readonly vary: string;
  readonly attacks: number;
  readonly goal: { readonly target: string; readonly share: number };
}

const EXAMPLES = `
Examples:
  oddsmith combat tune party.json --target tank --share 50% --step 1
  oddsmith combat tune --target mage --share 10% --vary finisherWeight`;

function parseShare(text: string): number {
  const share = text.endsWith("%") ? Number(text.slice(0, -1)) / 100 : Number(text);
  if (/\d/.test(text) && share >= 0 && share <= 1) return share;
  throw new InvalidArgumentError("Expected a share from 0 to 1, or a percentage such as 50%.");
}

function drawVerdict({ reached, vary, value, share, goal, attacks, from, to }: Answer): Line[] {
  const gives = (part: number): string =>
    `gives ${goal.target} ${formatChance(part)} of ${counted(attacks, "attack")}`;
  if (reached) return wrap(`${vary} = ${value} ${gives(share)}.`).map(green);
  return [
    ...wrap(`No ${vary} from ${from} to ${to} ${gives(goal.share)}.`).map(yellow),
    `The nearest is ${value}, with ${formatChance(share)}.`,
  ];
}

export function addTuneCommand(combat: Command): void {
  knobCommand(combat, "tune")
    .description("the value of one stat or setting that gives a target a share")
    .option("--target <id>", "whose share to aim for (default: the first target)")
    .option("--share <share>", "the share to aim for, as 0.5 or 50%", parseShare, 0.5)
    .option("--step <step>", "the gap between values (default: 0.01)", numberBetween(1e-6, 1e6))
    .addHelpText("after", EXAMPLES)
    .action((file: string | undefined, options: TuneOptions) => {
      const { targets, targeting, focus } = readParty(file, options);
      const { attacks, seed, from, to, step } = options;
      const { target = targets[0]?.playerId ?? "", vary = `${target}.def` } = options;
      const goal = { target, share: options.share };
      const search = { vary: parseKnob(vary), from, to, step, goal };
      const tuning = tuneShare(targets, targeting, { ...shareOptions(options), ...search, focus });
      report(options, { vary, goal, attacks, seed, ...tuning }, (answer) => [
        ...drawVerdict(answer),
        "",
        ...drawShares(tuning),
        "",
        ...drawMethod([tuning], seed),
      ]);
    });
}
