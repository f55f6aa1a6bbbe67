import { describe, expect, test } from "vitest";
import { oddsmith, oddsmithJson, scratchFile } from "./run-cli.js";

const target = (playerId, def, hp = 100, rest = {}) => ({
  playerId,
  monster: { def, hp, hpMax: 100 },
  ...rest,
});
const partyFile = (party) => scratchFile("party.json", JSON.stringify(party, null, 2));
const PAIR = [target("tank", 20), target("mage", 5)];

describe("combat odds", () => {
  test("gives the odds of a file, with its recent hits", async () => {
    const { odds } = await oddsmithJson([
      "combat",
      "odds",
      partyFile({ targets: PAIR, recentTargets: { tank: 5 } }),
    ]);
    expect(odds).toEqual({ tank: expect.closeTo(0.4, 12), mage: expect.closeTo(0.6, 12) });
  });

  test("draws bars, terms and exclusions, and notes the fields that it does not read", async () => {
    const file = partyFile({ targets: [...PAIR, target("\u001b[2Jghost", 1, 0, { level: 3 })] });
    const { stdout, stderr } = await oddsmith(["combat", "odds", file]);
    expect(stdout).toMatch(/tank +█+.* 60\.0% +32\.0 +24\.0/);
    expect(stdout).toContain("\ufffd[2Jghost has no HP.");
    expect(stderr).toContain("does not read: level");
  });

  test("takes a profile and settings", async () => {
    const options = ["--profile", "boss", "--set", "noise=0", "--set", "rankWeights=3,1"];
    const { candidates } = await oddsmithJson([
      "combat",
      "odds",
      partyFile({ targets: PAIR }),
      ...options,
    ]);
    expect(candidates[0]).toMatchObject({ chance: 0.75, terms: { def: 30 } });
  });

  test("names the file, the line and the cause of a fault", async () => {
    const file = partyFile({ targets: [{ playerId: "a", monster: { def: 1, hp: 1, hpMax: 0 } }] });
    const { status, stderr } = await oddsmith(["combat", "odds", file]);
    expect(status).toBe(2);
    expect(stderr).toContain("party.json: line 8, targets[0].monster.hpMax: Expected more than 0");
  });
});

test("shares are exact, or sampled with error bars", async () => {
  const exact = await oddsmithJson(["combat", "shares"]);
  const limited = ["combat", "shares", "--state-limit", "10"];
  const sampled = await oddsmithJson(limited);
  expect([exact.method, sampled.method]).toEqual(["exact", "sampled"]);
  expect(Math.abs(sampled.shares.tank - exact.shares.tank)).toBeLessThan(2 * sampled.errorBound);
  expect((await oddsmith(limited)).stdout).toMatch(/tank .*┤.* ±0\.\d\d/);
});

test("a sweep tries each value", async () => {
  const options = "--vary tank.def --from 0 --to 10 --points 3 --attacks 1".split(" ");
  const { points } = await oddsmithJson([
    "combat",
    "sweep",
    partyFile({ targets: PAIR }),
    ...options,
  ]);
  expect(points.map(({ value, shares }) => `${value} ${shares.tank.toFixed(2)}`)).toEqual([
    "0 0.40",
    "5 0.50",
    "10 0.60",
  ]);
});

test("tune finds a value, or says that there is none and gives the nearest", async () => {
  const tune = [
    "combat",
    "tune",
    partyFile({ targets: PAIR }),
    "--attacks",
    "1",
    "--step",
    "1",
    "--share",
  ];
  expect((await oddsmith([...tune, "50%"])).stdout).toContain(
    "tank.def = 5 gives tank 50.0% of 1 attack.",
  );
  expect((await oddsmith([...tune, "0.7"])).stdout).toMatch(
    /^No tank\.def .* 70\.0% .*\nThe nearest is 6, with 60\.0%/,
  );
});

describe("combat battle", () => {
  test.each(["wild", "group", "boss"])(
    "a %s battle plays to its end within 80 columns",
    async (kind) => {
      const { stdout } = await oddsmith([
        "combat",
        "battle",
        "--kind",
        kind,
        "--seed",
        "3",
        "--why",
      ]);
      expect(stdout).toMatch(/Picked \w+: rank \d[\s\S]+The party (wins|is defeated)/);
      expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
    },
  );

  test("a save goes on as the unbroken battle does", async () => {
    const battle = ["combat", "battle", "--kind", "boss", "--seed", "7"];
    const [whole, part] = await Promise.all([
      oddsmithJson(battle),
      oddsmithJson([...battle, "--rounds", "2"]),
    ]);
    const rest = await oddsmithJson([
      "combat",
      "battle",
      scratchFile("save.json", JSON.stringify(part.encounter)),
    ]);
    expect(part.outcome).toBeNull();
    expect([...part.events, ...rest.events]).toEqual(whole.events);
  });
});

test.each([
  ["odds --set nois=1", 'Did you mean "noise"?'],
  ["odds --set noise", "Expected NAME=NUMBER"],
  ["sweep --vary tnak.def", 'Did you mean "tank"?'],
  ["tune --share 50", "a percentage such as 50%"],
])("combat %s is bad usage", async (args, message) => {
  const { status, stderr } = await oddsmith(["combat", ...args.split(" ")]);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});
