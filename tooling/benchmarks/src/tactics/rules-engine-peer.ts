// The diagnosis rules, written as json-rules-engine wants them.
import {
  type Cell,
  diagnose,
  PITCH,
  type Place,
  RULES,
  type Rule,
  STRATEGY_FIELDS,
  type Tactic,
} from "@oddsmith/tactics-diagnosis";
import { Engine } from "json-rules-engine";

type Test = { fact: string; operator: string; value: unknown };
type Facts = Record<string, string | number>;

const under = (fact: string, value: number): Test => ({ fact, operator: "lessThan", value });
const over = (fact: string, value: number): Test => ({ fact, operator: "greaterThan", value });

/** What each rule's `check` asks of the shape. Its `when` is translated from the rule itself. */
const SHAPE_TESTS: Readonly<Record<string, Test[]>> = {
  catenaccio: [over("centerBacks", 2)],
  player_count: [{ fact: "players", operator: "notEqual", value: 11 }],
  no_goalkeeper: [under("keepers", 1)],
  extra_goalkeeper: [over("keepers", 1)],
  shared_cell: [over("shared", 0)],
  no_defense: [under("backs", 3)],
  too_few_center_backs: [under("centerBacks", 2)],
  no_midfield: [under("midfielders", 1)],
  hollow_midfield: [under("central", 2), under("midfielders", 3)],
  no_attack: [under("front", 1)],
  strikerless: [under("strikers", 1), over("front", 0)],
  midfield_cluster: [over("midfielders", 5)],
  flank_crowded: [over("fullerFlank", 3)],
  flank_empty: [under("thinnerFlank", 1)],
  flank_exposed: [under("wideBacks", 1), under("centerBacks", 3)],
  lopsided: [over("tilt", 2)],
  central_column_gap: [under("central", 1), over("midfielders", 0)],
  bottom_heavy: [over("backs", 5)],
  top_heavy: [over("front", 5)],
  crosses_without_width: [under("wide", 1)],
  focus_on_empty_side: [under("onFocusedFlank", 1)],
  lone_wide_backs_overworked: [
    over("fullerFlank", 0),
    under("fullerFlank", 2),
    under("centerBacks", 3),
  ],
  press_without_numbers: [under("front", 2)],
  possession_without_midfield: [under("midfielders", 3)],
  isolated_target: [{ fact: "front", operator: "equal", value: 1 }],
  central_focus_outnumbered: [under("midfielders", 3)],
  build_up_base: [over("pivots", 0), over("builders", 3)],
  doubled_flanks: [over("thinnerFlank", 1)],
  central_overload: [over("midfielders", 3)],
  protected_box: [over("guards", 6)],
};

function strategyTest([fact, wanted]: [string, unknown]): Test {
  if (Array.isArray(wanted)) return { fact, operator: "in", value: wanted };
  const isSlider = STRATEGY_FIELDS[fact as keyof typeof STRATEGY_FIELDS].kind === "slider";
  if (!isSlider) return { fact, operator: "equal", value: wanted };
  return wanted === "high" ? over(fact, 66) : under(fact, 34);
}

function isLater({ layer }: Rule): boolean {
  return layer === "roles" || layer === "squad";
}

/** An engine with the strategy and formation rules, or with those of all four layers. */
export function createPeer(allLayers: boolean): Engine {
  const rules = Object.entries(RULES).filter(([, rule]) => allLayers || !isLater(rule));
  return new Engine(
    rules.map(([code, rule]) => {
      const checked = { fact: code, operator: "equal", value: true };
      const tests = isLater(rule) ? [checked] : (SHAPE_TESTS[code] ?? []);
      const all = [...Object.entries(rule.when ?? {}).map(strategyTest), ...tests];
      return { conditions: { all }, event: { type: code } };
    }),
  );
}

/** The peer is told what each role and squad rule's `check` finds, so it rates no player itself. */
export function laterFactsOf(tactic: Tactic): Record<string, boolean> {
  const facts: Record<string, boolean> = {};
  const check: Rule["check"] = (team, scout) => {
    for (const [code, rule] of Object.entries(RULES).filter(([, each]) => isLater(each))) {
      facts[code] = [rule.check?.(team, scout)].flat().some(Boolean);
    }
    return false;
  };
  const probe: Rule = { layer: "strategy", kind: "strength", severity: "info", check };
  diagnose(tactic, { customRules: { probe } });
  return facts;
}

/** The peer gets these ready-made: counting them is not part of its time. */
export function factsOf(cells: readonly Cell[], strategy: Tactic["strategy"]): Facts {
  const places = cells.map((cell) => PITCH[cell]);
  const count = (test: (place: Place) => boolean): number => places.filter(test).length;
  const inner = (...bands: string[]): number =>
    count(({ band, column }) => bands.includes(band) && column % 4 !== 0);
  const flanks = (test: (place: Place) => boolean): [number, number] => [
    count((place) => place.lane === "L" && test(place)),
    count((place) => place.lane === "R" && test(place)),
  ];
  const [left, right] = flanks(({ band }) => band !== "D");
  const outfield = cells.filter((cell) => cell !== "GK");
  const backs = count(({ sector }) => sector === "def");
  const defaults = Object.entries(STRATEGY_FIELDS).map(([name, field]) => [name, field.default]);
  return {
    ...Object.fromEntries(defaults),
    ...strategy,
    players: cells.length,
    keepers: cells.length - outfield.length,
    shared: outfield.length - new Set(outfield).size,
    backs,
    centerBacks: inner("D"),
    pivots: inner("DM"),
    builders: inner("D", "DM"),
    central: inner("DM", "M"),
    midfielders: inner("DM", "M", "AM"),
    guards: backs + inner("DM", "M"),
    strikers: count(({ band }) => band === "ST"),
    front: count(({ row }) => row >= 4),
    fullerFlank: Math.max(...flanks(() => true)),
    thinnerFlank: Math.min(...flanks(() => true)),
    wideBacks: Math.min(...flanks(({ sector }) => sector === "def")),
    tilt: Math.abs(count(({ column }) => column < 2) - count(({ column }) => column > 2)),
    wide: left + right,
    onFocusedFlank: strategy?.focus === "left" ? left : right,
  };
}
