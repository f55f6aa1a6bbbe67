// What a schema cannot see in a battle's sides, waves and turn.
import { isRecord, type Path, type Problem, unknownName } from "@oddsmith/validation";
import type { Encounter } from "../format/encounter.js";
import { repeatedIds } from "../monsters/schema.js";
import type { Battle } from "../rules/battle.js";
import { savedChoice } from "../rules/plans.js";

export function problem(code: string, path: Path, message: string): Problem[] {
  return [{ code, path, message }];
}

/** Fighters that share a profile or a move share its problems, which are listed once. */
export function distinct(problems: readonly Problem[]): Problem[] {
  return [...new Map(problems.map((each) => [`${each.path} ${each.message}`, each])).values()];
}

/** Takes a definition that may not have passed its schema. */
export function enemiesProblems(definition: unknown): Problem[] {
  if (!isRecord(definition)) return [];
  const { enemies, waves } = definition;
  if (enemies === undefined && waves === undefined) {
    return problem("missing_field", ["enemies"], "Expected a list of enemies, or `waves` of them.");
  }
  if (enemies === undefined || waves === undefined) return [];
  return problem("invalid_value", ["waves"], "Give `enemies` or `waves`, not both.");
}

/** Enemies of different waves never meet, so they may share an id. */
export function sideProblems({ kind, players, enemies, waves, wave = 1 }: Encounter): Problem[] {
  const groups = waves?.map((each, at) => ({
    enemies: at === wave - 1 ? enemies : each.enemies,
    path: ["waves", at],
  }));
  const problems = (groups ?? [{ enemies, path: [] }]).flatMap((group) => [
    ...repeatedIds([
      ...players.map(({ playerId }, at) => ({ id: playerId, path: ["players", at, "playerId"] })),
      ...group.enemies.map(({ id }, at) => ({ id, path: [...group.path, "enemies", at, "id"] })),
    ]),
    ...(kind === "wild" && players.length + group.enemies.length > 2
      ? problem("out_of_range", ["kind"], 'A wild battle is one against one. Use "group" for more.')
      : []),
  ]);
  return distinct(problems);
}

export function saveProblems({
  players,
  enemies,
  initiative,
  simultaneous,
  order = [],
  waves,
  wave,
}: Encounter): Problem[] {
  const everyone = [...players.map(({ playerId }) => playerId), ...enemies.map(({ id }) => id)];
  const ids = initiative === undefined || simultaneous ? [] : everyone;
  const isInOrder = order.length === ids.length && ids.every((id) => order.includes(id));
  const isInWave = waves ? wave !== undefined && wave <= waves.length : wave === undefined;
  return [
    ...(isInOrder
      ? []
      : problem("invalid_value", ["order"], "Expected each id once, and only with `initiative`.")),
    ...(isInWave
      ? []
      : problem("invalid_value", ["wave"], "Expected the number of one of the `waves`.")),
  ];
}

export function planProblems(battle: Battle): Problem[] {
  const { base, players } = battle.setup;
  return (base.plans ?? []).flatMap((action, at) => {
    const player = players.find(({ id }) => id === action.playerId);
    if (base.simultaneous && player && savedChoice(battle, player, action)) return [];
    const message = "Expected an action of one of the players, in a simultaneous battle.";
    return problem("invalid_value", ["plans", at], message);
  });
}

/** What only a new battle is refused for. A save that holds such a thing still opens. */
export function definitionProblems({ setup }: Battle): Problem[] {
  const { base, players, fighters, moves } = setup;
  const ids = players.map(({ id }) => id);
  const strangers = Object.keys(base.recentTargets).filter((id) => !ids.includes(id));
  const buffLists = [
    ...fighters.map(({ member, path }) => ({
      buffs: member.monster.buffs,
      path: [...path, "monster"],
    })),
    ...moves.flat().map(({ written, path }) => ({ buffs: written.buffs, path })),
  ];
  const message =
    "A buff cannot change HP. Use `damage` or `heal`, or a status for HP that changes each round.";
  return [
    ...strangers.map((id) =>
      unknownName("unknown_target", ["recentTargets", id], "player", id, ids),
    ),
    ...buffLists.flatMap(({ buffs = [], path }) =>
      buffs.flatMap(({ type }, at) =>
        /^hp(max)?$/i.test(type)
          ? problem("invalid_value", [...path, "buffs", at, "type"], message)
          : [],
      ),
    ),
    ...(base.waves?.[0]?.rest
      ? problem(
          "invalid_value",
          ["waves", 0, "rest"],
          "A rest comes before its wave, so the first has none.",
        )
      : []),
  ];
}
