import { describe, expect, test } from "vitest";
import { diagnose, formatInsight, playerFit } from "../src/index.js";
import { en } from "../src/locales/en.js";
import { explainLineUp, fillLineUp, readSquad } from "../src/squad/index.js";
import { fixture, problemsOf } from "./squad-helpers.js";
import { codesOf, flat, withPlayers } from "./tactics.js";

const drawn = (slots) =>
  slots.map(({ cell, player }) => `${cell}:${player?.name ?? "-"}`).join(" ");
const slots = (cells) => cells.split(" ").map((cell) => ({ cell }));
const squadOf = (rows) => readSquad(`name,position,pace\n${rows.join("\n")}`, { scale: 20 });
const man = (name, position, overall, more = {}) => ({
  id: name,
  name,
  positions: [position],
  overall,
  ...more,
});

const CLUMSY = { pace: 0.3, dribbling: 0.3, control: 0.5, strength: 0.95, aerial: 0.95 };
const giant = {
  id: 9,
  name: "Giant",
  positions: ["LW", "ST"],
  attributes: { ...flat(0.6), ...CLUMSY },
};
const sprite = {
  id: 7,
  name: "Sprite",
  positions: ["LW", "ST"],
  attributes: { ...flat(0.6), pace: 0.9, dribbling: 0.9, strength: 0.3, aerial: 0.3 },
};

describe("a player's fit", () => {
  test("a slow, clumsy giant is a target, and no inside forward", () => {
    expect(playerFit(giant, { cell: "ST", role: "target" })).toMatchObject({
      suitability: "good",
      excels: ["strength", "aerial"],
    });
    expect(playerFit(giant, { cell: "LW", role: "inside_forward" })).toMatchObject({
      suitability: "poor",
      position: "natural",
      lacks: expect.arrayContaining(["pace", "dribbling"]),
    });
    expect(playerFit(sprite, { cell: "LW", role: "inside_forward" }).lacks).not.toContain("pace");
  });

  test.each(["inside_forward", { depth: "run_behind", on_ball: "carry" }])(
    "%j raises an insight that names him and the role",
    (role) => {
      const { formation } = withPlayers({});
      const lineUp = formation.map((slot) =>
        slot.cell === "LW" ? { cell: "LW", role, player: giant } : slot,
      );
      const insight = diagnose({ formation: lineUp }).weaknesses.find(
        ({ code }) => code === "role_misfit",
      );
      const {
        slots: [slot],
        players: [player],
      } = insight.evidence;
      expect([slot.playerId, slot.roleName ?? slot.role]).toMatchObject([9, role]);
      expect(formatInsight(insight, en).explanation).toMatch(
        /^Giant is short of the pace, dribbling/,
      );
      const { ratings, lacks } = playerFit(giant, { cell: "LW", role }, { lineUp: formation });
      const expected = ratings.filter(({ attribute }) => lacks.includes(attribute));
      expect(player.ratings).toEqual(
        expected.map((rating) => ({ ...rating, reference: expect.closeTo(rating.reference, 12) })),
      );
    },
  );

  test("what is not known is listed, and too little decides nothing", () => {
    const stranger = { id: 1, name: "A", attributes: { pace: 0.1 } };
    expect(playerFit(stranger, { cell: "LW", role: "winger" })).toMatchObject({
      suitability: "unknown",
      position: "unknown",
      missing: ["dribbling", "crossing"],
    });
    expect(playerFit({ id: 1, name: "A" }, { cell: "LW" }).score).toBeNull();
  });

  test('7 and "7" are one player', () => {
    const formation = [
      { cell: "LW", player: sprite },
      { cell: "ST", player: { ...sprite, id: "7" } },
    ];
    expect(codesOf({ formation })).toContain("duplicate_player");
  });
});

describe("picking a line-up", () => {
  test("puts an even squad in its listed positions", () => {
    const listed = fillLineUp("4-3-3", readSquad(fixture("elenco.csv"))).map(
      ({ player }) => player.positions[0],
    );
    expect(listed.join(" ")).toBe("GK LB CB CB RB CDM CM CAM LW RW ST");
  });

  test("a star plays near his position, ahead of a journeyman who lists it, but not far from it", () => {
    const players = [man("Star", "CAM", 0.88), man("Plain", "CM", 0.75), man("Back", "LB", 0.8)];
    expect(drawn(fillLineUp(slots("CM"), { players }))).toBe("CM:Star");
    expect(drawn(fillLineUp(slots("LB"), { players }))).toBe("LB:Back");
  });

  test("roles decide between players who are as good", () => {
    const pick = (role) => drawn(fillLineUp([{ cell: "ST", role }], { players: [giant, sprite] }));
    expect([pick("target"), pick("inside_forward")]).toEqual(["ST:Giant", "ST:Sprite"]);
  });

  test("does not spend the only holder in defense, though he is the best there", () => {
    const { formation, picks } = explainLineUp(
      slots("CB CDM"),
      squadOf(["Ana,CB/CDM,20", "Bia,CB,8"]),
    );
    expect(drawn(formation)).toBe("CB:Bia CDM:Ana");
    expect(picks).toMatchObject([
      { reason: "best_left", neededElsewhere: [{ player: { name: "Ana" }, cell: "CDM" }] },
      { reason: "best", fit: { position: "natural" } },
    ]);
  });

  test("prefers the better of two, and among equals a starter", () => {
    const pick = (pace) =>
      drawn(
        fillLineUp(
          slots("ST"),
          readSquad(`name,position,slot,pace\nBia,ST,SUB,${pace}\nAna,ST,LS,14`),
        ),
      );
    expect([pick(15), pick(14)]).toEqual(["ST:Bia", "ST:Ana"]);
  });

  test("leaves out the unavailable, and says who came second", () => {
    const players = [
      man("Hurt", "ST", 0.9, { unavailable: "injured" }),
      man("Ana", "ST", 0.8, { age: 30 }),
      man("Bia", "ST", 0.7),
    ];
    expect(explainLineUp(slots("ST GK"), { players })).toMatchObject({
      picks: [
        {
          slot: { player: { name: "Ana", age: 30 } },
          runnerUp: { player: { name: "Bia" }, behind: expect.closeTo(0.1) },
        },
        { reason: "nobody" },
      ],
      bench: [{ name: "Bia" }],
      unavailable: [{ name: "Hurt" }],
    });
  });

  test("a squad too short for the formation keeps to its positions", () => {
    const lineUp = fillLineUp("4-3-3", squadOf(["Ana,ST,18", "Bia,LB,12"]));
    expect(drawn(lineUp.filter(({ player }) => player))).toBe("LB:Bia ST:Ana");
  });

  test("an unrated player counts as average, not as worthless", () => {
    const players = [man("New", "CB"), man("Nine", "ST", 0.7)];
    expect(drawn(fillLineUp(slots("CB"), { players }))).toBe("CB:New");
  });

  test("keeps roles and players who are placed, and leaves what it cannot fill", () => {
    const squad = squadOf(["Ana,ST,20", "Bia,ST,8", "Cris,CB,8"]);
    const given = [
      { cell: "GK" },
      { cell: "lw", player: squad.players[0] },
      { cell: "ST", role: "target" },
    ];
    const lineUp = fillLineUp(given, squad);
    expect(drawn(lineUp)).toBe("GK:- LW:Ana ST:Bia");
    expect(lineUp[2].role).toBe("target");
    expect(fillLineUp(lineUp.slice(1), squad)).toEqual(lineUp.slice(1));
    expect(drawn(fillLineUp(slots("GK CB ST"), squadOf(["Ana,GK,9"])))).toBe("GK:Ana CB:- ST:-");
    expect(drawn(fillLineUp(slots("GK"), { players: [] }))).toBe("GK:-");
  });

  test.each([
    [[man("A", "ST", 85)], "out_of_range"],
    [[man("A", "ST"), man("A", "CB")], "duplicate_id"],
  ])("refuses %j", (players, code) => {
    expect(problemsOf(() => fillLineUp("4-4-2", { players }))[0].code).toBe(code);
  });
});
