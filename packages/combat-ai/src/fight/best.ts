import { BestPlay, explore, type Goal, ROOT, type Settings, underPolicy } from "@oddsmith/analysis";
import { createRng, sampling } from "@oddsmith/chance";
import type { Battle } from "../battle/battle.js";
import { abilityOf, actionOf, type Choice } from "../battle/choices.js";
import { targetsFor } from "../battle/choose-move.js";
import type { Combatant } from "../battle/combatant.js";
import type { FightModel, Turn } from "./model.js";
import { attack } from "./policies.js";
import { summarize } from "./summary.js";
import type { FightOdds, Opening } from "./types.js";

type Best = BestPlay<Battle, Turn, "round">;

const GOAL: Goal<Battle, Turn> = {
  isMet: ({ outcome }) => outcome === "won",
  moveOf: (turn) => (turn && "target" in turn ? nameOf(turn) : undefined),
  situationOf,
  rivals: [(battle) => attack(battle, battle.next() as Combatant)],
};

/** Whose turn it is, who is most hurt, and how badly. */
function situationOf(battle: Battle): string {
  const player = battle.next() as Combatant;
  const weakest = targetsFor(battle, player, "ally", [])[0] as Combatant;
  const thirds = Math.floor((3 * battle.hpOf(weakest)) / weakest.hpMax);
  return `${player.index} ${weakest.index} ${thirds}`;
}

function nameOf(choice: Extract<Choice, { target: unknown }>): string {
  return `${choice.target.index} ${choice.kind} ${choice.kind === "move" ? choice.move.name : choice.name}`;
}

/** The odds of the best play, or past the state limit of the best that was found. */
export function bestOdds(model: FightModel, start: Battle, settings: Settings): FightOdds {
  checkAbilities(start);
  const best = new BestPlay(explore(model, settings), GOAL);
  const { chance: optimal, bounds: optimalBounds } = best.atStart();
  const played = underPolicy(model, best.policy());
  const odds = summarize(played, start, best.plan ? settings : { ...settings, stateLimit: 0 });
  const found = { ...odds, best: { optimal, optimalBounds, opening: openingOf(best) } };
  if (best.plan) return { ...found, states: best.accuracy.states };
  // The true chance of a win may lie anywhere up to the upper bound.
  const errorBound = Math.max(odds.errorBound, optimalBounds.max - odds.outcomes.won);
  return { ...found, ...best.accuracy, errorBound };
}

/** Playing on without a skill that the rules lack would understate the best chance. */
function checkAbilities(battle: Battle): void {
  battle.setup.base.players.forEach((player, index) => {
    for (const kind of ["skill", "item"] as const) {
      const held = Object.entries(player[`${kind}s`] ?? {}).filter(([, left]) => left > 0);
      for (const [name] of held)
        abilityOf(battle, kind, name, ["players", index, `${kind}s`, name]);
    }
  });
}

function openingOf(best: Best): Opening | null {
  const { model, size } = best.graph;
  for (let node = ROOT + 1; node < size; node++) {
    const battle = best.graph.stateAt(node);
    const turns = model.actions(battle);
    if (turns.length > 1) return describeOpening(best, battle, turns as Choice[]);
  }
  return null;
}

function describeOpening(best: Best, battle: Battle, choices: readonly Choice[]): Opening {
  const player = battle.next() as Combatant;
  const worths = best.plan && best.at(battle)?.actions;
  const taken = best.policy()(battle, choices, sampling(createRng(1))) as Choice;
  const listed = choices.map((choice, at) => ({ choice, won: worths?.[at]?.chance ?? null }));
  const isTaken = ({ choice }: { choice: Choice }): number =>
    Number(GOAL.moveOf(choice) === GOAL.moveOf(taken));
  listed.sort((a, b) => isTaken(b) - isTaken(a) || (b.won ?? 0) - (a.won ?? 0));
  return {
    hp: Object.fromEntries(battle.roster.all.map((each) => [each.id, battle.hpOf(each)])),
    choices: listed.map(({ choice, won }) => ({ action: actionOf(player, choice), won })),
  };
}
