import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { areNeighbors, formationSlots, labelOf, sectorsOf } from "../src/index.js";

const cellsOf = (digits: string) => formationSlots(digits).map(({ cell }) => cell);

describe("digits", () => {
  it.each([
    ["4-4-2", "LB LCB RCB RB LM LCM RCM RM LST RST"],
    ["4-3-3", "LB LCB RCB RB LCM CM RCM LW RW ST"],
    ["4-2-3-1", "LB LCB RCB RB LDM RDM LW CAM RW ST"],
    ["3-5-2", "LCB CB RCB LWB RWB LCM CM RCM LST RST"],
    ["5-3-2", "LB LCB CB RCB RB LCM CM RCM LST RST"],
    ["4-1-2-1-2", "LB LCB RCB RB CDM LCM RCM CAM LST RST"],
    ["4-1-4-1", "LB LCB RCB RB CDM LM LCM RCM RM ST"],
    ["3-4-2-1", "LCB CB RCB LWB RWB LCM RCM LAM RAM ST"],
    ["4-2-4", "LB LCB RCB RB LCM RCM LW RW LST RST"],
    ["4-4-1", "LB LCB RCB RB LM LCM RCM RM ST"],
  ])("draws %s as a coach would, and names it back", (digits, outfield) => {
    expect(cellsOf(digits).join(" ")).toBe(`GK ${outfield}`);
    expect(labelOf(cellsOf(digits))).toBe(digits);
  });

  it("draws six lines, and spills a line of six", () => {
    expect(cellsOf("312112").join(" ")).toBe("GK LCB CB RCB CDM LCM CM RCM CAM LST RST");
    expect(cellsOf("4-6-0").join(" ")).toBe("GK LB LCB RCB RB CDM LM LCM CM RCM RM");
  });

  it.each(["433", " 4 3 3 ", "4–3–3", "4 - 3 - 3", "4.3.3", "4x3x3"])("reads %j", (typed) => {
    expect(cellsOf(typed)).toEqual(cellsOf("4-3-3"));
  });

  it("gives any digits one slot a player, sharing no cell while one is free", () => {
    const lines = fc.array(fc.nat(9), { minLength: 1, maxLength: 8 });
    const property = fc.property(lines, (sizes) => {
      const cells = cellsOf(sizes.join(""));
      expect(cells).toHaveLength(sizes.reduce((sum, size) => sum + size, 1));
      expect(new Set(cells).size).toBe(Math.min(cells.length, 26));
    });
    fc.assert(property, { seed: 1 });
  });
});

it("gives similar shapes the same sectors", () => {
  const sectors = ["3-5-2", "5-3-2", "4-2-3-1", "4-3-3"].map((name) => sectorsOf(cellsOf(name)));
  expect(sectors).toEqual(["5-3-2", "5-3-2", "4-3-3", "4-3-3"]);
});

it("knows which cells touch", () => {
  expect(areNeighbors("CM", "LDM")).toBe(true);
  expect(areNeighbors("CM", "LM")).toBe(false);
  expect(areNeighbors("GK", "CB")).toBe(false);
});
