import { expect, test } from "vitest";
import { oddsmith, oddsmithJson, scratchFile } from "./run-cli.js";

const COIN = `
kind: wild
players:
  - playerId: 007
    monster: { atk: 1, def: 1, hp: 20, hpMax: 20 }
    moves:
      jab: { hit: 1, damage: 5 }
      swing: { hit: 0.5, damage: 20 }
enemies:
  - id: ogre
    line: back
    monster: { atk: 1, def: 1, hp: 20, hpMax: 20 }
    profile: { weight: target.hp }
    moves:
      club: { hit: 1, damage: 10 }
`;
const coin = (text = COIN) => scratchFile("coin.yaml", text);

test("fight gives the odds of a YAML file, and sets the best play beside plain attacks", async () => {
  expect(await oddsmithJson(["combat", "fight", coin(), "--policy", "best"])).toMatchObject({
    method: "exact",
    outcomes: { won: 0.75, lost: 0.25, fled: 0, unfinished: 0 },
    rounds: { mean: 1.5, distribution: [0, 0.5, 0.5] },
    players: { "007": { fallChance: 0.25 } },
  });
  const { stdout, stderr } = await oddsmith(["combat", "fight", coin(), "--policy", "best"]);
  expect(stdout).toContain(
    "win 0%, so skill is worth 75.0 points. The player may wait.\nAt the start, 007 takes swing",
  );
  expect(stderr).toContain("does not read: enemies.line.");
});

test("a sampled fight says why, and never reads as certain", async () => {
  const { stdout } = await oddsmith(["combat", "fight", coin(), "--state-limit", "0"]);
  expect(stdout).toMatch(/lost .*>99\.9%[\s\S]*Sampled from 10,000 fights/);
});

test("sweep, tune and odds take a battle", async () => {
  const range = ["--from", "10", "--to", "11", "--points", "2"];
  const { points } = await oddsmithJson(["combat", "sweep", coin(), ...range]);
  expect(points.map(({ outcomes }) => outcomes.won)).toEqual([1, 0]);
  const tune = ["combat", "tune", coin(), "--vary", "007.hp", "--win", "87.5%", "--policy", "best"];
  expect((await oddsmith(tune)).stdout).toContain("007.hp = 21 lets the party win 87.5%.");
  const { enemies } = await oddsmithJson(["combat", "odds", coin()]);
  expect(enemies).toMatchObject([{ id: "ogre", pickBy: "weight", odds: { "007": 1 } }]);
});

test("battle plays moves, and waits for an enemy that cannot be attacked", async () => {
  const hidden = COIN.replace("line: back", "untargetable: true");
  const { stdout } = await oddsmith(["combat", "battle", coin(hidden)]);
  expect(stdout).toMatch(/007 waits\n.*weight 20\)\n +ogre uses club, hits 007, -10 HP/);
});

test.each([
  [
    "fight",
    COIN.replace("damage: 10", "damage: actor.atck"),
    /line 15, enemies\[0\].*"actor\.atk"\?/,
  ],
  [
    "fight",
    COIN.replace("weight: target.hp", "weight: target.hp / 0"),
    /coin\.yaml: enemies\[0\]\.profile\.weight/,
  ],
  ["tune --share 50%", COIN, /--share is for a party/],
  ["sweep --vary noise", COIN, /takes ID\.STAT/],
])("combat %s names the cause of a fault", async (args, text, message) => {
  const { status, stderr } = await oddsmith(["combat", ...args.split(" "), coin(text)]);
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
});
