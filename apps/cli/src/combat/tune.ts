import { formatChance } from "@oddsmith/chance";
import { type Party, type Tuning, tuneShare } from "@oddsmith/combat-ai";
import { tuneFight } from "@oddsmith/combat-ai/fight";
import { type Command, InvalidArgumentError } from "commander";
import { numberBetween } from "../options.js";
import { percent } from "../prediction.js";
import { wrap } from "../terminal/layout.js";
import { report } from "../terminal/output.js";
import { withProgress } from "../terminal/progress.js";
import { green, type Line, yellow } from "../terminal/text.js";
import { counted } from "../terminal/wording.js";
import { drawAccuracy } from "./draw-fight.js";
import { drawMethod, drawShares } from "./draw-shares.js";
import { fightOptions } from "./fight.js";
import {
  battleKnob,
  type KnobOptions,
  knobCommand,
  parseKnob,
  shareOptions,
} from "./run-options.js";
import { type OpenBattle, readEither } from "./subject.js";

interface TuneOptions extends KnobOptions {
  readonly target?: string;
  readonly share: number;
  readonly win: number;
  readonly step?: number;
}

interface Answer extends Tuning {
  readonly vary: string;
  readonly attacks: number;
  readonly goal: { readonly target: string; readonly share: number };
}

const EXAMPLES = `
Examples:
  oddsmith combat tune ogre.yaml --vary ogre.hp --win 70%
  oddsmith combat tune party.json --target tank --share 50% --step 1
  oddsmith combat tune --target mage --share 10% --vary finisherWeight`;

function parseShare(text: string): number {
  const share = text.endsWith("%") ? Number(text.slice(0, -1)) / 100 : Number(text);
  if (/\d/.test(text) && share >= 0 && share <= 1) return share;
  throw new InvalidArgumentError("Expected a number from 0 to 1, or a percentage such as 50%.");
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

function tuneParty({ targets, targeting, focus }: Party, options: TuneOptions): void {
  const { attacks, seed, from, to, step } = options;
  const { target = targets[0]?.playerId ?? "", vary = `${target}.def` } = options;
  const goal = { target, share: options.share };
  const search = { ...shareOptions(options), vary: parseKnob(vary), from, to, step, goal, focus };
  const tuning = withProgress(
    (onProgress) => tuneShare(targets, targeting, { ...search, onProgress }),
    "values",
  );
  report(options, { vary, goal, attacks, seed, ...tuning }, (answer) => [
    ...drawVerdict(answer),
    "",
    ...drawShares(tuning),
    "",
    ...drawMethod([tuning], seed),
  ]);
}

function tuneBattle(battle: OpenBattle, options: TuneOptions): void {
  const { policy, seed, from, to, step } = options;
  const { name: vary, knob } = battleKnob(battle, options.vary);
  const goal = { won: options.win };
  const search = { ...fightOptions(battle, options), vary: knob, from, to, step, goal };
  const tuning = withProgress(
    (onProgress) => battle.about(() => tuneFight(battle.definition, { ...search, onProgress })),
    "values",
  );
  const won = percent(tuning.outcomes.won, tuning);
  const wanted = `No ${vary} from ${tuning.from} to ${tuning.to} makes it a ${formatChance(goal.won)} fight.`;
  report(options, { vary, goal, policy, seed, ...tuning }, () => [
    ...(tuning.reached
      ? wrap(`With ${vary} = ${tuning.value}, the party wins ${won}.`).map(green)
      : [...wrap(wanted).map(yellow), `The nearest is ${tuning.value}, with ${won}.`]),
    "",
    ...drawAccuracy(tuning),
  ]);
}

export function addTuneCommand(combat: Command): void {
  const step = "the gap between values (default: 1 in a battle, 0.01 in a party)";
  knobCommand(combat, "tune")
    .description("the value that gives a battle a chance of a win, or a target a share")
    .option("--win <chance>", "a battle's chance of a win to aim for", parseShare, 0.5)
    .option("--target <id>", "whose share to aim for (default: the first target)")
    .option("--share <share>", "the share to aim for, as 0.5 or 50%", parseShare, 0.5)
    .option("--step <step>", step, numberBetween(1e-6, 1e6))
    .addHelpText("after", EXAMPLES)
    .action(async (file: string | undefined, options: TuneOptions, command: Command) => {
      const { party, battle } = await readEither(file, command);
      if (party) tuneParty(party, options);
      else tuneBattle(battle, options);
    });
}
