import { describe, expect, it } from "vitest";
import { diagnose, measureLeague, PITCH, PRESETS } from "../src/index.js";
import { OFFSETS } from "../src/ratings/offsets.js";
import { groupOf, POSITION_GROUPS } from "../src/team/groups.js";
import { codesOf, flat, insightsOf, league, problemsOf, withPlayers } from "./tactics.js";

/** A preset played by typical players of one level. */
function typicalSide({ formation, strategy }, level) {
  const slots = formation.map(({ cell, role }) => {
    const column = POSITION_GROUPS.indexOf(groupOf(PITCH[cell]));
    const attributes = Object.entries(OFFSETS).map(([name, offsets]) => [
      name,
      Math.max(0, level + offsets[column] / 100),
    ]);
    const player = { id: cell, name: cell, attributes: Object.fromEntries(attributes) };
    return { cell, role, player };
  });
  return { formation: slots, strategy };
}

describe("the reference", () => {
  it.each(Object.keys(PRESETS))("finds no fault with a typical side of any level: %s", (name) => {
    for (const level of [0.4, 0.8]) {
      const found = insightsOf(typicalSide(PRESETS[name], level));
      const faults = found.filter(
        ({ layer, severity }) => layer === "squad" && severity !== "info",
      );
      expect(faults).toEqual([]);
      expect(found.length).toBeLessThanOrEqual(10);
    }
  });

  it("never passes the top of the scale, so a perfect player is not slow", () => {
    const perfect = withPlayers({}, { on_win: "counter" });
    for (const { player } of perfect.formation) player.attributes = flat(1);
    expect(codesOf(perfect)).not.toContain("slow_counter");
  });

  it("is the league's, when one is given", () => {
    const modest = typicalSide(PRESETS.gegenpress, 0.4);
    expect(codesOf(modest, { league })).toContain("slow_high_line");
  });

  it("falls back to the line-up's level where the league has no figure", () => {
    const tactic = withPlayers({ LCB: { pace: 0.3 } }, { line: "high" });
    expect(diagnose(tactic, { league: { striker: { pace: 0.9 } } })).toEqual(diagnose(tactic));
  });

  it("has a margin that can be set", () => {
    const tactic = withPlayers({ LCB: { pace: 0.5 } }, { line: "high" });
    expect(codesOf(tactic, { league })).toEqual([]);
    expect(codesOf(tactic, { league, margin: 0.04 })).toEqual(["slow_high_line"]);
  });
});

describe("measureLeague", () => {
  it("averages what is known, by first listed position", () => {
    const players = [
      { id: "1", name: "A", positions: ["CB", "ST"], attributes: { pace: 0.5, aerial: 0.8 } },
      { id: "2", name: "B", positions: ["lcb"], attributes: { pace: 0.7 } },
      { id: "3", name: "C", attributes: { pace: 1 } },
    ];
    expect(measureLeague(players)).toEqual({ center_back: { pace: 0.6, aerial: 0.8 } });
  });

  it("refuses ratings on another scale", () => {
    const measure = () => measureLeague([{ id: "1", name: "A", attributes: { pace: 70 } }]);
    expect(problemsOf(measure)).toEqual([["out_of_range", "players.0.attributes.pace", undefined]]);
  });
});
