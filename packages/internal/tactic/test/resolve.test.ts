import type { OddsmithError } from "@oddsmith/validation";
import { describe, expect, it } from "vitest";
import { defineFields, resolveTactic, sliderBand, termsOf } from "../src/index.js";

function problemsOf(run: () => unknown) {
  try {
    run();
  } catch (error) {
    const { problems } = error as OddsmithError;
    return problems.map(({ code, path, suggestion }) => [code, path.join("."), suggestion]);
  }
  return [];
}

describe("resolveTactic", () => {
  it("reads cells and values as people type them", () => {
    const { cells, strategy } = resolveTactic({
      formation: [{ cell: " st " }, "Gk", { cell: "LW" }],
      strategy: { Pressing: "INTENSE", on_loss: "Counter-press", tempo: null, crosses: 0 },
    });
    expect(cells).toEqual(["GK", "LW", "ST"]);
    expect(strategy).toMatchObject({ pressing: "intense", on_loss: "counterpress" });
    expect(strategy).toMatchObject({ tempo: "normal", crosses: 0, dribbles: 50 });
  });

  it.each([
    ["CB CB", "LCB RCB"],
    ["CM CM CM ST ST", "LCM CM RCM LST RST"],
    ["CB LCB CB", "LCB CB RCB"],
    ["CB CB CB CB", "CB CB CB CB"],
    ["GK GK LB LB LCB LCB", "GK GK LB LB LCB LCB"],
  ])("spreads %s as %s", (written, cells) => {
    expect(resolveTactic({ formation: written.split(" ") }).cells.join(" ")).toBe(cells);
  });

  it("reports every problem, with the nearest name", () => {
    const tactic = {
      formation: [{ cell: "LS" }, { cell: "GK", rol: "x" }, 7],
      strategy: { presing: "intense", line: "hihg", crosses: 101, dribbles: "70", LINE: "low" },
      stratgy: {},
    };
    expect(problemsOf(() => resolveTactic(tactic))).toEqual([
      ["unknown_field", "stratgy", "strategy"],
      ["unknown_cell", "formation.0.cell", "LST"],
      ["unknown_field", "formation.1.rol", "role"],
      ["wrong_type", "formation.2", undefined],
      ["unknown_field", "strategy.presing", "pressing"],
      ["unknown_value", "strategy.line", "high"],
      ["out_of_range", "strategy.crosses", undefined],
      ["wrong_type", "strategy.dribbles", undefined],
      ["duplicate_key", "strategy.LINE", undefined],
    ]);
  });

  it.each([
    [{}, "missing_field"],
    [null, "wrong_type"],
    [{ formation: "diamond" }, "invalid_formation"],
    [{ formation: "" }, "invalid_formation"],
    [{ formation: "4-400-2" }, "limit_exceeded"],
  ])("refuses %j", (tactic, code) => {
    expect(problemsOf(() => resolveTactic(tactic))[0]?.[0]).toBe(code);
  });
});

describe("a team's own fields", () => {
  it("take defaults and are checked like the rest", () => {
    const fields = defineFields({
      corners: { kind: "choice", values: ["short", "far"], default: "far" },
      risk: { kind: "slider", default: 20 },
    });
    const resolve = (strategy: object) =>
      resolveTactic({ formation: "442", strategy }, termsOf({ fields }));
    expect(resolve({ corners: "Short" }).strategy).toMatchObject({ corners: "short", risk: 20 });
    expect(problemsOf(() => resolve({ corners: "shrt" }))).toEqual([
      ["unknown_value", "strategy.corners", "short"],
    ]);
  });

  it("may not reuse a name or default to an unlisted value", () => {
    const define = () =>
      defineFields({
        tempo: { kind: "slider", default: 50 },
        corners: { kind: "choice", values: ["short"], default: "shot" },
      });
    expect(problemsOf(define)).toEqual([
      ["duplicate_id", "fields.tempo", undefined],
      ["unknown_value", "fields.corners.default", "short"],
    ]);
  });
});

it("bands sliders at 34 and 66", () => {
  expect([33, 34, 66, 67].map(sliderBand)).toEqual(["low", "mid", "mid", "high"]);
});
