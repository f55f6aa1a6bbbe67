import { own, type Path, type Problem, unknownName } from "@oddsmith/validation";
import type { BattleDefinition, Enemy, Player, Wave, WithNamedMoves } from "./encounter.js";
import type { ChangedMove, Move } from "./move.js";

/** The fighters of a definition, each with its moves written out. */
export interface Fighters {
  readonly players: Player[];
  readonly waves: Wave[];
  readonly problems: Problem[];
  /** Moves a problem of a named move to where that move was written. */
  relocate(problem: Problem): Problem;
}

export function writeOutMoves(definition: BattleDefinition): Fighters {
  const { moves: shared = {}, enemies = [] } = definition;
  const problems: Problem[] = [];
  const origins: { readonly use: Path; readonly name: string; readonly changes: Move }[] = [];
  const sharedMove = (name: string, at: Path): Move | undefined => {
    const move = own(shared, name);
    if (!move) problems.push(unknownName("unknown_ability", at, "move", name, Object.keys(shared)));
    return move;
  };
  const writeOut = <Fighter>(fighter: WithNamedMoves<Fighter>, path: Path): Fighter => {
    const { moves } = fighter;
    if (!moves) return fighter as Fighter;
    const isList = Array.isArray(moves);
    const entries = Object.entries(moves).map(([key, move]) => {
      const { like, ...changes }: ChangedMove = typeof move === "string" ? { like: move } : move;
      if (like === undefined) return [key, move];
      const name = isList ? like : key;
      origins.push({ use: [...path, "moves", name], name: like, changes });
      return [
        name,
        { ...sharedMove(like, [...path, "moves", isList ? Number(key) : key]), ...changes },
      ];
    });
    return { ...fighter, moves: Object.fromEntries(entries) } as Fighter;
  };
  const side = <Fighter>(fighters: readonly WithNamedMoves<Fighter>[], path: Path): Fighter[] =>
    fighters.map((fighter, index) => writeOut(fighter, [...path, index]));

  const waves = definition.waves?.map((wave, index) => ({
    ...wave,
    enemies: side<Enemy>(wave.enemies, ["waves", index, "enemies"]),
  }));
  return {
    players: side<Player>(definition.players, ["players"]),
    waves: waves ?? [{ enemies: side<Enemy>(enemies, ["enemies"]) }],
    problems,
    relocate(problem) {
      const origin = origins.find(({ use }) => use.every((key, at) => problem.path[at] === key));
      if (!origin || `${problem.path[origin.use.length]}` in origin.changes) return problem;
      return { ...problem, path: ["moves", origin.name, ...problem.path.slice(origin.use.length)] };
    },
  };
}
