import { describe, expect, test } from "vitest";
import {
  Agent,
  Character,
  DemoPlayerAdapter,
  formatEvent,
  GameRepository,
  HumanPlayerAdapter,
  PlayerInputAdapter,
  RandomPlayerAdapter,
} from "../src/index.js";
import { agentFor, bookWith, scripted, thrownBy } from "./playing.js";

const book = bookWith(
  [
    { text: "Locked", requires: "key", goto: "a" },
    { text: "Win", goto: "won" },
    { text: "Wait" },
    { text: "Fall", effects: [{ action: "take_damage", amount: 4 }] },
    { text: "Cell", goto: "cell" },
  ],
  {
    pages: {
      won: { text: "Won.", win: true },
      cell: { text: "A cell.", choices: [{ requires: "key" }] },
    },
  },
);

const always = (decision) => ({ getDecision: () => decision });

describe("a run", () => {
  test.each([
    [[1, 9, 3, 2], { outcome: "ending", page: "won", turns: 4, won: true }],
    [[4], { outcome: "defeat", page: "defeat", turns: 1, won: false }],
    [[5], { outcome: "dead_end", page: "cell", turns: 1, won: false }],
    [[3], { outcome: "quit", page: "start", turns: 1, won: false }],
  ])("of %j stops with %j", async (decisions, result) => {
    const agent = agentFor(book, scripted(decisions), { seed: "s" });
    expect(await agent.run()).toEqual({ ...result, seed: "s" });
  });

  test("stops after 1,000 decisions, refused ones included", async () => {
    expect(await agentFor(book, always(1)).run()).toMatchObject({
      outcome: "turn_limit",
      turns: 1000,
    });
  });

  test("counts an ending on the last turn as an ending", async () => {
    expect((await agentFor(book, scripted([3, 2]), { turnLimit: 2 }).run()).outcome).toBe("ending");
  });

  test("stops a player that only undoes", async () => {
    const agent = agentFor(book, always({ command: "undo" }), { turnLimit: 5 });
    expect(await agent.run()).toMatchObject({ outcome: "turn_limit", turns: 0 });
  });

  test("has no turn limit for a person", async () => {
    const lines = [...Array(1001).fill("3"), "2"];
    const person = new HumanPlayerAdapter({ read: () => lines.shift(), write() {}, show() {} });
    expect(await agentFor(book, person).run()).toMatchObject({ outcome: "ending", turns: 1002 });
  });

  test("throws an abort's reason, with the save whole", async () => {
    const stop = new AbortController();
    const agent = agentFor(book, always(3), { onTurn: () => stop.abort("enough") });
    await expect(agent.run({ signal: stop.signal })).rejects.toBe("enough");
    expect(agent.save.turns).toBe(1);
  });

  test("reports each turn and each undo that was done", async () => {
    const reports = [];
    const onTurn = ({ events, save }) => reports.push([events[0]?.kind, save.turns]);
    const undo = { command: "undo" };
    await agentFor(book, scripted([undo, 1, 3, undo]), { onTurn }).run();
    expect(reports).toEqual([
      ["choice_refused", 1],
      ["choice_made", 2],
      [undefined, 1],
    ]);
  });

  test.each([1.5, Number.NaN, "2", null, {}, { command: "fly" }])(
    "refuses the decision %j",
    (bad) =>
      expect(agentFor(book, always(bad)).run()).rejects.toMatchObject({ code: "invalid_decision" }),
  );

  test.each([
    [{ turnlimit: 5 }, "unknown_field"],
    [{ turnLimit: 0 }, "out_of_range"],
    [{ seed: Number.NaN }, "invalid_seed"],
  ])("cannot start with %j", (options, code) => {
    expect(thrownBy(() => agentFor(book, always(1), options)).code).toBe(code);
  });
});

describe("a player", () => {
  test("gets the choices, the cockpit with its last refusal, and the signal", async () => {
    const { signal } = new AbortController();
    const seen = [];
    class Watcher extends PlayerInputAdapter {
      async getDecision(choices, cockpit, options) {
        seen.push([choices.length, formatEvent(cockpit.history.at(-1)), options.signal]);
        return { choice: seen.length, reason: "Why not?" };
      }
    }
    const agent = agentFor(book, new Watcher());
    await agent.run({ signal });
    expect(seen).toEqual([
      [5, "Turned to page start.", signal],
      [5, "[ERROR] Choice 1 was refused. It needs the flag key.", signal],
    ]);
    expect(agent.save.history.at(-2)).toMatchObject({ label: "Win", reason: "Why not?" });
    expect(agent.cockpit.sheet.pageHistory).toEqual(["start", "won"]);
  });

  test("is by default the demo, which takes the first allowed choice", async () => {
    const expected = { page: "won", turns: 1 };
    expect(await agentFor(book, new DemoPlayerAdapter()).run()).toMatchObject(expected);
    expect(await agentFor(book, undefined).run()).toMatchObject(expected);
  });

  test("at random takes each allowed choice about as often", () => {
    const { choices } = agentFor(book, undefined).cockpit;
    const player = new RandomPlayerAdapter({ seed: 1 });
    const counts = [0, 0, 0, 0, 0];
    for (let turn = 0; turn < 20_000; turn++) counts[player.getDecision(choices) - 1] += 1;
    expect(counts.map((count) => Math.round(count / 1000))).toEqual([0, 5, 5, 5, 5]);
  });
});

test("an app's own loop can act, and quitting there changes nothing", async () => {
  const agent = agentFor(book, undefined);
  await agent.act(3);
  const { save } = agent;
  expect(await agent.act({ command: "quit" })).toEqual([]);
  expect([agent.save, save.turns]).toEqual([save, 1]);
});

test("a character's profile shows on the sheet, and is checked", () => {
  const ada = new Character({ name: "Ada", occupation: "Nurse", contacts: { Bo: "Owes me" } });
  expect(new Agent(ada, new GameRepository(book)).cockpit.sheet).toMatchObject({
    info: { name: "Ada", occupation: "Nurse" },
    contacts: { Bo: "Owes me" },
    resources: { magicPoints: { starting: 12, current: 12 } },
  });
  expect(thrownBy(() => new Character({ nmae: "Ada" })).code).toBe("unknown_field");
});

test("an event in words holds no escape code", () => {
  expect(formatEvent({ kind: "result_text", text: "\u001b[2J\u009b" })).toBe("\ufffd[2J\ufffd");
});
