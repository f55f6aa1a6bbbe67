import { describe, expect, it } from "vitest";
import * as z from "zod/mini";
import { diagnose, formationLabel, loadTactic, PRESETS } from "../src/index.js";
import stored from "./fixtures/stored/tactic-v1.json";
import { tacticSchema } from "./tactic-schema.js";
import { problemsOf } from "./tactics.js";

describe("loadTactic", () => {
  it("opens a stored tactic", () => {
    const { $schema: _, ...tactic } = stored;
    expect(loadTactic(stored)).toEqual(tactic);
    const codes = diagnose(loadTactic(stored)).conflicts.map(({ code }) => code);
    expect(codes).toEqual(["high_block_low_line", "keeper_long_short_build"]);
  });

  it("spells what people type as declared", () => {
    const typed = {
      formation: [
        "gk",
        { cell: "lcb", role: "Ball-playing CB" },
        { cell: "st", role: { depth: "Run behind" }, player: null },
      ],
      strategy: { Line: "HIGH" },
    };
    expect(loadTactic(typed)).toEqual({
      formation: [
        { cell: "GK" },
        { cell: "LCB", role: "ball_playing_cb" },
        { cell: "ST", role: { depth: "run_behind" } },
      ],
      strategy: { line: "high" },
    });
    expect(loadTactic({ formation: 433 }).formation).toBe("433");
  });

  it("refuses a misspelled option", () => {
    const load = () => loadTactic(stored, { field: {} });
    expect(problemsOf(load)).toEqual([["unknown_field", "options.field", "fields"]]);
  });

  it("lets a game's own player fields ride along", () => {
    const player = { id: "1", name: "A", age: 30 };
    expect(loadTactic({ formation: [{ cell: "GK", player }] }).formation[0].player).toEqual(player);
  });

  it("reports every problem at once, with the nearest name", () => {
    const formation = [
      { cell: "GK", role: "swepper keeper" },
      { cell: "LCB", role: { dutty: "hold", cover: "swep" } },
      {
        cell: "RCB",
        player: { id: true, name: "A", position: ["CB"], attributes: { pase: 1, vision: 70 } },
      },
      { cell: "STR", player: { id: "9", name: "B", positions: ["CAMM"], pace: 0.9 } },
    ];
    expect(problemsOf(() => loadTactic({ formation }))).toEqual([
      ["unknown_cell", "formation.3.cell", "ST"],
      ["unknown_role", "formation.0.role", "sweeper_keeper"],
      ["unknown_field", "formation.1.role.dutty", "duty"],
      ["unknown_value", "formation.1.role.cover", "sweep"],
      ["wrong_type", "formation.2.player.id", undefined],
      ["unknown_field", "formation.2.player.position", "positions"],
      ["unknown_field", "formation.2.player.attributes.pase", "pace"],
      ["out_of_range", "formation.2.player.attributes.vision", undefined],
      ["unknown_cell", "formation.3.player.positions.0", "CAM"],
      ["unknown_field", "formation.3.player.pace", undefined],
    ]);
  });
});

it("names each preset's shape", () => {
  const labels = Object.values(PRESETS).map(({ formation }) => formationLabel(formation));
  expect(labels.join(" ")).toBe(
    "4-1-2-3 4-1-2-3 4-2-3-1 4-4-2 5-4-1 4-4-2 4-4-2 4-1-2-1-2 4-4-2 3-4-1-2 3-1-4-2 4-2-2-2",
  );
});

it("keeps the name of a shape that was given as digits", () => {
  expect(["4213", "4 2 3 1"].map(formationLabel)).toEqual(["4-2-1-3", "4-2-3-1"]);
});

describe("the JSON Schema", () => {
  it("is up to date", async () => {
    const json = JSON.stringify(z.toJSONSchema(tacticSchema, { io: "input" }), null, 2);
    await expect(`${json}\n`).toMatchFileSnapshot("../schemas/tactic.schema.json");
  });

  it("accepts what loadTactic returns", () => {
    for (const tactic of [stored, ...Object.values(PRESETS)]) {
      expect(tacticSchema.safeParse(loadTactic(tactic)).success).toBe(true);
    }
  });
});
