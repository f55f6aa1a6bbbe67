// A link with no `format` is of the first version, which had a form and no text.
import { sampleBattle } from "@oddsmith/samples/combat";
import { validate } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import { toYaml } from "../../../state/text/yaml.js";
import { KINDS } from "./examples.js";
import { flagsOf, hitsOf, STATUSES } from "./members.js";

const linkSchema = z.looseObject({
  members: z.array(
    z.strictObject({
      name: z.string(),
      def: z.number(),
      hp: z.number(),
      hpMax: z.number(),
      hits: z.number(),
      distance: z.number(),
      line: z.enum(["front", "back"]),
      status: z.enum(STATUSES),
    }),
  ),
  profile: z.looseObject({}),
  kind: z.enum(KINDS),
});

/** The same link, with its party, profile and sample enemies written as a battle. */
export function withBattleText(json: unknown): object {
  const { members, profile, kind, ...rest } = validate(linkSchema, json);
  const targets = members.map(({ name, def, hp, hpMax, line, distance, status }) => {
    return { playerId: name, monster: { def, hp, hpMax }, line, distance, ...flagsOf(status) };
  });
  // A hero could have an enemy's name, which a battle refuses.
  const enemies = sampleBattle(kind).enemies.map((enemy) =>
    members.some(({ name }) => name === enemy.id) ? { ...enemy, id: `enemy ${enemy.id}` } : enemy,
  );
  const { players } = sampleBattle("group", targets);
  const recentTargets = hitsOf(members);
  return { ...rest, text: toYaml({ kind, enemies, players, profile, recentTargets }) };
}
