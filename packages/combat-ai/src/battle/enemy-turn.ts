import { type Chance, type Outcomes, type Rng, weighted } from "@oddsmith/chance";
import { fail } from "@oddsmith/validation";
import { explainTrace, type PickExplanation } from "../explain/explain.js";
import { chancesOf } from "../predict/integral.js";
import { isForced, type Lineup, readLineup, setHits } from "../targeting/lineup.js";
import { drawIndex, type Trace } from "../targeting/pick.js";
import { isWeightless } from "../targeting/weights.js";
import type { Battle } from "./battle.js";
import { allowedMoves, drawMove } from "./choose-move.js";
import type { Combatant } from "./combatant.js";
import { settle } from "./rounds.js";
import type { EncounterEvent } from "./steps.js";
import { profileOf, targetingOf } from "./targeting.js";
import type { Enemy } from "./types.js";
import { useMove } from "./use-move.js";

/** Whom an enemy picked: one player, or nobody. */
interface Pick {
  readonly foes: readonly Combatant[];
  readonly isForced: boolean;
}

/** Plays one of an enemy's `attacks`: it picks its target, draws a move, and uses it. */
export function strike(battle: Battle, enemy: Combatant, chance: Chance): void {
  const { foes, isForced } = chance.draw(
    (rng) => playPick(battle, enemy, rng),
    () => pickOdds(battle, enemy),
  );
  const aimed = drawMove(battle, enemy, allowedMoves(battle, enemy, foes), chance);
  if (aimed) {
    const { aim, all } = aimed.move;
    const isHit = useMove(battle, enemy, aimed, chance) && aim === "enemy" && !all;
    if (isHit && !isForced) {
      battle.hits = battle.hits.map((hits, index) => hits + Number(index === aimed.target.index));
    }
  } else if (foes.length > 0) {
    battle.events?.push({ kind: "waited", actor: enemy.id });
  }
  battle.strikes += 1;
  const isDone = battle.strikes >= ((enemy.member as Enemy).attacks ?? 1);
  if (isDone || !battle.isStanding(enemy)) battle.endTurn(enemy);
  settle(battle);
}

function lineupOf(battle: Battle, actor: Combatant): Lineup {
  const { setup, roster, hits } = battle;
  const lineup = readLineup(roster.players, targetingOf(setup, actor), {
    context: { battle, actor },
  });
  if (!isWeightless(lineup)) return setHits(lineup, hits);
  const message = "The fight can reach a turn in which every eligible target weighs 0 or less.";
  return fail("invalid_weights", [...profileOf(setup.base, actor).path, "weight"], message);
}

function pickOf(battle: Battle, lineup: Lineup, index: number): Pick {
  return { foes: index < 0 ? [] : [battle.at(index)], isForced: isForced(lineup) };
}

function playPick(battle: Battle, enemy: Combatant, rng: Rng): Pick {
  const lineup = lineupOf(battle, enemy);
  const chosen = drawIndex(lineup, rng);
  battle.events?.push(
    pickEvent(enemy.id, { lineup, terms: targetingOf(battle.setup, enemy).terms, chosen }),
  );
  return pickOf(battle, lineup, chosen);
}

function pickOdds(battle: Battle, enemy: Combatant): Outcomes<Pick> {
  const lineup = lineupOf(battle, enemy);
  if (lineup.eligible === 0) return weighted([[pickOf(battle, lineup, -1), 1]]);
  return weighted(chancesOf(lineup).map((odds, index) => [pickOf(battle, lineup, index), odds]));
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
