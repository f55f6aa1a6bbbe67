// What a schema cannot see in a battle.
import { type Path, type Problem, unknownName } from "@oddsmith/validation";
import type { Battle } from "../battle/battle.js";
import { type Combatant, statOf } from "../battle/combatant.js";
import type { CompiledMove } from "../battle/compile-moves.js";
import { type BattleFormula, lacking, type Scope } from "../battle/formulas.js";
import type { Move } from "../battle/move.js";
import { pathOf, sinceVersion2 } from "../battle/setup.js";
import { profileOf } from "../battle/targeting.js";
import type { Encounter, EncounterDefinition, Enemy } from "../battle/types.js";
import { hitProblems } from "../battle/use-move.js";
import { type WrittenFormula, writingsOf } from "../battle/written-formulas.js";
import { repeatedIds } from "../monsters/schema.js";
import { reservedTerms, unreadSettings } from "../targeting/define.js";
import { builtInTerms } from "../targeting/lineup.js";

function problem(code: string, path: Path, message: string): Problem[] {
  return [{ code, path, message }];
}

export function sideProblems({ kind, players, enemies }: EncounterDefinition): Problem[] {
  const problems = repeatedIds([
    ...players.map(({ playerId }, at) => ({ id: playerId, path: ["players", at, "playerId"] })),
    ...enemies.map(({ id }, at) => ({ id, path: ["enemies", at, "id"] })),
  ]);
  if (kind !== "wild" || players.length + enemies.length <= 2) return problems;
  const message = 'A wild battle is one against one. Use "group" for more.';
  return [...problems, ...problem("out_of_range", ["kind"], message)];
}

/** Only for a new battle. A save may hold hits on someone who has left it. */
export function focusProblems({ players, recentTargets }: Encounter): Problem[] {
  const ids = players.map(({ playerId }) => playerId);
  return Object.keys(recentTargets)
    .filter((id) => !ids.includes(id))
    .map((id) => unknownName("unknown_target", ["recentTargets", id], "player", id, ids));
}

/** The problems of a battle's formulas, moves and profiles. */
export function ruleProblems(battle: Battle): Problem[] {
  const { formulas, moves, problems } = writingsOf(battle);
  const all = [
    ...problems,
    ...formulas.flatMap(missingStats),
    ...moves.flatMap((compiled, index) => moveProblems(battle, battle.at(index), compiled)),
    ...battle.roster.enemies.flatMap((enemy) => profileProblems(battle, enemy)),
  ];
  // Enemies that share a profile share its problems.
  return [...new Map(all.map((each) => [`${each.path} ${each.message}`, each])).values()];
}

export function orderProblems({
  version,
  players,
  enemies,
  initiative,
  order = [],
}: Encounter): Problem[] {
  const everyone = [...players.map(({ playerId }) => playerId), ...enemies.map(({ id }) => id)];
  const ids = initiative === undefined ? [] : everyone;
  if (version === 1 || (order.length === ids.length && ids.every((id) => order.includes(id))))
    return [];
  return problem("invalid_value", ["order"], "Expected each id once, and only with `initiative`.");
}

function missingStats(written: WrittenFormula): Problem[] {
  return written.formula.reads.flatMap((name) => {
    const [who, stat] = name.split(".") as ["actor" | "target", string?];
    const without = stat && written[who].find(({ member }) => statOf(member, stat) === undefined);
    return without ? problem("unknown_name", written.path, lacking(without.id, stat)) : [];
  });
}

/** The value of a formula that reads nothing and does not roll. */
function constantOf(formula: BattleFormula | undefined): number | undefined {
  if (!formula || formula.rolls || formula.reads.length > 0) return undefined;
  return formula.evaluate(undefined as unknown as Scope);
}

function moveProblems(battle: Battle, actor: Combatant, moves: readonly CompiledMove[]): Problem[] {
  const path = [...pathOf(battle.setup.base, actor), "moves"];
  if (moves.length === 0) {
    return problem("out_of_range", path, "Expected a move. For a plain attack, leave `moves` out.");
  }
  const written = Object.values(actor.member.moves ?? {});
  const problems = moves.flatMap((move, at) => [
    ...hitProblems(move, constantOf(move.hit) ?? 1),
    ...aimProblems(written[at] as Move, move),
    ...(actor.isPlayer && moves.length > 1 ? orderedNameProblems(move) : []),
  ]);
  if (moves.some(({ weight }) => (constantOf(weight) ?? 1) > 0)) return problems;
  return [...problems, ...problem("invalid_weights", path, "Expected a weight above 0.")];
}

/** A player tries its moves in order, and JavaScript sorts keys that are whole numbers. */
function orderedNameProblems({ name = "", path }: CompiledMove): Problem[] {
  if (!/^(0|[1-9]\d*)$/.test(name)) return [];
  const message = `A number would lose its place among the moves. Name it "move${name}".`;
  return problem("invalid_value", path, message);
}

function aimProblems(written: Move, { aim, all, buffs, path }: CompiledMove): Problem[] {
  if (written.damage === undefined && written.heal === undefined) {
    if (aim !== "enemy" && buffs.length === 0) {
      return problem(
        "missing_field",
        path,
        "It does nothing. Give it `heal`, `buffs` or `damage`.",
      );
    }
    if (written.aim === undefined && buffs.length > 0) {
      return problem("missing_field", [...path, "aim"], "Say whom it is for: enemy, ally or self.");
    }
  }
  if (!all || aim !== "self") return [];
  return problem("invalid_value", [...path, "all"], 'For the whole side, aim at "ally".');
}

function profileProblems({ setup: { base } }: Battle, enemy: Combatant): Problem[] {
  const { profile, formulas, path } = profileOf(base, enemy);
  const isWeighted = formulas.weight !== undefined;
  const own = sinceVersion2(base, (enemy.member as Enemy).profile);
  const decays = (["roundDecay", "phaseDecay"] as const).filter(
    (name) => typeof own === "object" && (own[name] ?? base.profile[name]) !== base.profile[name],
  );
  const shared = "The enemies share one focus, so set its decay in the battle's profile.";
  return [
    ...reservedTerms(formulas.terms ?? {}, builtInTerms(isWeighted), [...path, "terms"]),
    ...(isWeighted ? unreadSettings(profile, path) : []),
    ...decays.flatMap((name) => problem("invalid_value", [...path, name], shared)),
  ];
}
