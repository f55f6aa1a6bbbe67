import { isRecord } from "@oddsmith/validation";
import { openSave } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import type { KeptDocument } from "../../../state/document/kept-document.js";
import type { DocumentKind } from "../../../state/document/types.js";
import { documentHook } from "../../../state/document/use-document.js";
import { language } from "../../../state/language.js";
import { restored, storedText, type Written, written } from "../../../state/text/written.js";
import { toYaml } from "../../../state/text/yaml.js";
import { combatMessages } from "../messages.js";
import { type Battle, readBattle } from "./battle.js";
import { ENEMIES, playersText } from "./examples.js";
import { withBattleText } from "./first-link.js";
import { RANGES, type Range } from "./ranges.js";

export const POLICIES = ["attack", "random", "best"] as const;
export const FIGHT_STATS = ["hp", "atk", "def"] as const;
export const KNOBS = [
  "def",
  "hp",
  "defWeight",
  "finisherWeight",
  "focusPenalty",
  "noise",
  "backLinePenalty",
  "roundDecay",
] as const;

export interface SweepSetup {
  /** The index of the hero whose share is tuned, and whose stat may be varied. */
  readonly hero: number;
  readonly knob: (typeof KNOBS)[number];
  readonly attacks: number;
  /** In percent. */
  readonly goal: number;
}

export interface TuningSetup {
  /** The id of the fighter whose stat is tuned. Without one of that id, it is the first enemy. */
  readonly target: string;
  readonly stat: (typeof FIGHT_STATS)[number];
  /** The chance to win, in percent. */
  readonly goal: number;
}

/** Everything that is stored, and that a link reproduces. */
export interface Setup {
  readonly battle: Written<Battle>;
  readonly policy: (typeof POLICIES)[number];
  readonly tuning: TuningSetup;
  readonly sweep: SweepSetup;
  readonly seed: string;
}

const HEADER = { format: "oddsmith/web-combat", version: 1 } as const;

const SETTINGS: Omit<Setup, "battle"> = {
  policy: "attack",
  tuning: { target: "", stat: "hp", goal: 70 },
  sweep: { hero: 0, knob: "def", attacks: 10, goal: 30 },
  seed: "1",
};

function example(): Setup {
  const enemies = toYaml({ kind: "group", enemies: ENEMIES.group });
  const players = playersText(combatMessages[language.get()].heroes);
  return { ...SETTINGS, battle: written(`${enemies}${players}profile: standard\n`, readBattle) };
}

function load(json: unknown): Setup {
  const whole = ({ min, max }: Range) => z.int().check(z.gte(min), z.lte(max));
  const goal = whole(RANGES.goal);
  const schema = z.looseObject({
    text: z.string(),
    draft: z.optional(z.string()),
    policy: z.enum(POLICIES),
    tuning: z.looseObject({ target: z.string(), stat: z.enum(FIGHT_STATS), goal }),
    sweep: z.looseObject({
      hero: z.int().check(z.gte(0)),
      knob: z.enum(KNOBS),
      attacks: whole(RANGES.attacks),
      goal,
    }),
    seed: z.string().check(z.maxLength(60)),
  });
  const isFirst = isRecord(json) && !("format" in json);
  const save = isFirst ? { ...HEADER, ...SETTINGS, ...withBattleText(json) } : json;
  const { policy, tuning, sweep, seed, ...text } = openSave(save, { ...HEADER, schema });
  return { battle: restored(text, readBattle), policy, tuning, sweep, seed };
}

export const setupKind: DocumentKind<Setup> = {
  key: "oddsmith/combat",
  example,
  load,
  save: ({ battle, ...settings }) => ({ ...HEADER, ...storedText(battle), ...settings }),
  title: () => "battle.yaml",
};

export const useSetup: () => [Setup, KeptDocument<Setup>] = documentHook(setupKind);
