import type { Path } from "@oddsmith/validation";
import type { Combatant } from "./combatant.js";
import { type BattleFormula, type Compile, formulaAt, type Site } from "./formulas.js";
import type { Aim, Move, MoveBuff } from "./move.js";
import { pathOf, type Setup, sinceVersion2 } from "./setup.js";

/** A move with its defaults filled in, and its formulas compiled. */
export interface CompiledMove {
  /** The plain attack has none. */
  readonly name: string | undefined;
  readonly path: Path;
  readonly aim: Aim;
  readonly all: boolean;
  readonly when: BattleFormula | undefined;
  readonly weight: BattleFormula | undefined;
  readonly hit: BattleFormula | undefined;
  /** `rules` for the damage of the game's rules, or of the default ones. */
  readonly damage: BattleFormula | "rules" | undefined;
  readonly heal: BattleFormula | undefined;
  readonly buffs: readonly { readonly buff: MoveBuff; readonly power: BattleFormula | undefined }[];
  readonly cooldown: number;
  readonly uses: number;
}

export function aimOf({ aim, heal, damage }: Move): Aim {
  return aim ?? (heal !== undefined && damage === undefined ? "ally" : "enemy");
}

export function compileMove(
  name: string | undefined,
  move: Move,
  path: Path,
  compile: Compile,
): CompiledMove {
  const { all = false, buffs = [], cooldown = 0, uses = Infinity } = move;
  const at = (key: keyof Move, kind: Site["kind"]): BattleFormula | undefined =>
    compile({ owner: move, key, path, kind });
  const aim = aimOf(move);
  const onlyAttacks = aim === "enemy" && move.heal === undefined && buffs.length === 0;
  return {
    name,
    path,
    aim,
    all,
    when: at("when", "choice"),
    weight: at("weight", "choice"),
    hit: at("hit", "hit"),
    damage: at("damage", "damage") ?? (onlyAttacks ? "rules" : undefined),
    heal: at("heal", "result"),
    buffs: buffs.map((buff, index) => ({
      buff,
      power: compile({
        owner: buff,
        key: "power",
        path: [...path, "buffs", index],
        kind: "result",
      }),
    })),
    cooldown,
    uses,
  };
}

const PLAIN_ATTACK = [compileMove(undefined, {}, [], () => undefined)];

/** A combatant's moves, or else the plain attack. */
export function movesOf(setup: Setup, combatant: Combatant): readonly CompiledMove[] {
  const { base } = setup;
  const moves = sinceVersion2(base, combatant.member.moves);
  if (!moves) return PLAIN_ATTACK;
  setup.moves[combatant.index] ??= Object.entries(moves).map(([name, move]) => {
    const path = [...pathOf(base, combatant), "moves", name];
    return compileMove(name, move, path, (site) => formulaAt(base, site));
  });
  return setup.moves[combatant.index] as readonly CompiledMove[];
}
