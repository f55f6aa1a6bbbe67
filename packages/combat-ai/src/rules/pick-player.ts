// How an enemy sees the players: its profile's settings and formulas, and the game's own rules.
import { type Chance, type Outcomes, type Rng, weighted } from "@oddsmith/chance";
import { explainTrace, type PickExplanation } from "../explain/explain.js";
import type { EncounterRules, EnemyTurn } from "../format/code-rules.js";
import type { Enemy, Player } from "../format/encounter.js";
import type { EncounterEvent } from "../format/steps.js";
import { checkPosition } from "../targeting/checks.js";
import { applyCustomRules, brokenRule, excludeOlderTaunts } from "../targeting/exclusion.js";
import { chancesOf } from "../targeting/integral.js";
import {
  addTerms,
  addUpScores,
  createLineup,
  isForced,
  type Lineup,
  normalizeDef,
  setPoints,
} from "../targeting/lineup.js";
import { drawIndex, type Trace } from "../targeting/pick.js";
import type { Battle } from "./battle.js";
import { anyOf, openFoes } from "./choose-move.js";
import { type Combatant, DEF, FALLEN, FLED } from "./combatant.js";
import type { CompiledProfile } from "./compile-profile.js";
import { type BattleFormula, scopeOf } from "./formulas.js";
import { memberOf, viewOf } from "./snapshot.js";

/** Whom an enemy picked, if anyone could be, and whether a taunt left it no choice. */
export interface TargetPick {
  readonly player: Combatant | undefined;
  readonly isForced: boolean;
}

/** The game's own targeting rules, with the players and the turn as they take them. */
interface OwnTargeting extends NonNullable<EncounterRules["targeting"]> {
  readonly players: readonly Player[];
  readonly turn: EnemyTurn;
}

export function pickPlayer(battle: Battle, enemy: Combatant, chance: Chance): TargetPick {
  const { profiles, rules } = battle.setup;
  if (!battle.events && profiles[enemy.index]?.isEven && !rules.targeting) {
    const open = openFoes(battle, enemy);
    const player = anyOf(open, chance);
    return { player, isForced: open.length === 1 && player?.tauntIn(battle) !== 0 };
  }
  return chance.draw(
    (rng) => playPick(battle, enemy, rng),
    () => pickOdds(battle, enemy),
  );
}

function playPick(battle: Battle, enemy: Combatant, rng: Rng): TargetPick {
  const { setup, events } = battle;
  const lineup = lineupOf(battle, enemy, setup.slots.hits);
  const chosen = drawIndex(lineup, rng);
  if (events) {
    const written = Object.fromEntries(setup.profiles[enemy.index]?.terms ?? []);
    events.push(
      pickEvent(enemy.id, {
        lineup,
        terms: { ...written, ...setup.rules.targeting?.terms },
        chosen,
      }),
    );
  }
  return pickOf(battle, lineup, chosen);
}

function pickOdds(battle: Battle, enemy: Combatant): Outcomes<TargetPick> {
  const lineup = lineupOf(battle, enemy, battle.setup.slots.focusGaps);
  if (lineup.eligible === 0) return weighted([[pickOf(battle, lineup, -1), 1]]);
  return weighted(chancesOf(lineup).map((odds, index) => [pickOf(battle, lineup, index), odds]));
}

function pickOf({ setup }: Battle, lineup: Lineup, index: number): TargetPick {
  return { player: index < 0 ? undefined : setup.players[index], isForced: isForced(lineup) };
}

/** `hits` are the slots of the players' recent hits. A pick by weight reads no HP, DEF or hits. */
function lineupOf(battle: Battle, enemy: Combatant, hits: readonly number[]): Lineup {
  const { players, profiles, focusIds } = battle.setup;
  const { profile, weight, terms } = profiles[enemy.index] as CompiledProfile;
  const own = ownTargetingOf(battle, enemy);
  const ids = focusIds.length === players.length ? focusIds : focusIds.slice(0, players.length);
  const lineup = createLineup(ids, profile, weight !== undefined);
  const { reasons } = lineup;
  for (const player of players) {
    const { index, hpMax } = player;
    const { line = "front", distance: written = 0 } = player.member as Player;
    const distance = own?.distance ? ownDistance(own, index) : written;
    const presence = battle.get(player.presence);
    reasons[index] =
      presence === FALLEN
        ? "defeated"
        : brokenRule(presence === FLED, player.isHidden(battle), distance, profile);
    if (weight || reasons[index]) continue;
    const recent = index < hits.length ? battle.get(hits[index] as number) : 0;
    setPoints(
      lineup,
      index,
      player.statIn(battle, DEF),
      battle.get(player.hp) / hpMax,
      line,
      distance,
      recent,
    );
  }
  if (own?.exclude) applyCustomRules(own.players, own.exclude, own.turn, reasons);
  lineup.isTaunted = excludeOlderTaunts(reasons, (index) =>
    (players[index] as Combatant).tauntIn(battle),
  );
  if (weight) addFormula(lineup, weight, battle, enemy);
  else normalizeDef(lineup);
  for (const [, points] of terms) addFormula(lineup, points, battle, enemy);
  if (own?.terms) addTerms(lineup, own.players, own.terms, own.turn);
  return addUpScores(lineup);
}

function ownDistance({ distance: read, players, turn }: OwnTargeting, index: number): number {
  const distance = read?.(players[index] as Player, turn) ?? 0;
  checkPosition(index, "front", distance);
  return distance;
}

function addFormula(
  { reasons, points }: Lineup,
  formula: BattleFormula,
  battle: Battle,
  enemy: Combatant,
): void {
  for (const player of battle.setup.players) {
    points.push(reasons[player.index] ? 0 : formula.evaluate(scopeOf(battle, enemy, player)));
  }
}

function ownTargetingOf(battle: Battle, enemy: Combatant): OwnTargeting | undefined {
  const { rules, players } = battle.setup;
  if (!rules.targeting) return undefined;
  const view = viewOf(battle);
  const turn = {
    enemy: memberOf(battle, enemy) as Enemy,
    get encounter() {
      return view();
    },
  };
  return {
    ...rules.targeting,
    players: players.map((player) => memberOf(battle, player) as Player),
    turn,
  };
}

/** An explanation costs many times its pick, and most are never read. */
function pickEvent(actor: string, trace: Trace): EncounterEvent {
  let explanation: PickExplanation | undefined;
  return {
    kind: "target_picked",
    actor,
    target: trace.lineup.ids[trace.chosen] ?? null,
    get explanation() {
      explanation ??= explainTrace(trace);
      return explanation;
    },
  };
}
