import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { oddsmith, oddsmithJson, scratchFile } from "./run-cli.js";

const book = (...args) => oddsmith(["book", ...args]);

const DRAFT = `title: "</title><b>"
pages:
  1: { text: "</script><script>alert(1)</script>", choices: [{ goto: cave }, { goto: 2 }] }
  2: { text: Home., win: true }
`;

test("the 2d6 starter checks clean, shows its dice, and is solved by chapter", async () => {
  const file = scratchFile("road.yaml");
  await book("new", file, "--dice", "2d6");
  expect(await book("check", file)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("No problems"),
  });
  expect((await book("solve", file)).stdout).toMatch(/Best chance by starting skill\n +7 +76\.8%/);

  const chapter = [
    file,
    "--start",
    "dog",
    "--set",
    "skill=7",
    "--set",
    "stamina=2",
    "--goal",
    "ford",
  ];
  const { optimal } = await oddsmithJson(["book", "solve", ...chapter]);
  // Evenly matched, the reader must win two rounds before losing one.
  expect(optimal).toBeCloseTo(0.25, 9);
  const { stdout } = await book("play", ...chapter, "--seed", "1");
  expect(stdout).toMatch(/44% roll > 0.*rolled \[\d \d\] \[\d \d\]/s);
  expect(stdout).not.toMatch(/Luck|Healthy|foe_stamina/);
  const score = await oddsmithJson(["book", "eval", ...chapter, "--games", "40"]);
  expect([score.optimal, score.results.filter(({ outcome }) => outcome === "goal").length]).toEqual(
    [optimal, score.wins],
  );
});

test("a draft fails its check and is not exported, but is played and solved", async () => {
  const file = scratchFile("draft.yaml", DRAFT);
  expect(await book("check", file)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("[unknown_page]"),
  });
  expect(await book("export", file)).toMatchObject({ status: 2 });
  expect(await oddsmithJson(["book", "play", file])).toMatchObject({
    outcome: "stub",
    page: "cave",
  });
  expect((await book("solve", file)).stdout).toMatch(/cave \(stub: not written\) +50\.0%/);
});

test("a check that stops at its limit fails", async () => {
  const { status, stdout } = await book("check", "--state-limit", "500");
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/multiplied\smost\sby.*did not finish/s),
  ]);
});

test("an export warns of the errors that readers can run into", async () => {
  const trap = "1: { text: Round., choices: [{ goto: 1 }] }";
  expect(await book("export", scratchFile("trap.yaml", trap))).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/endless_loop.+warning: The book has 1 error/s),
  });
  const sound = scratchFile("sound.yaml", DRAFT.replace("cave", "2"));
  expect((await book("export", sound)).stderr).toBe("");
});

test("an export keeps the author's text out of its markup, and replaces only an export", async () => {
  const file = scratchFile("story.yaml", DRAFT.replace("cave", "2"));
  const { file: out } = await oddsmithJson(["book", "export", file]);
  const html = readFileSync(out, "utf8");
  expect(html.match(/<\/?(?:script|title|b)\b/g).join("")).toBe(
    "<title</title<script</script<script</script",
  );
  expect(await book("export", file)).toMatchObject({ status: 0 });

  const mine = scratchFile("mine.html", "<p>Mine.");
  expect(await book("export", file, "--out", mine)).toMatchObject({ status: 2 });
  expect(readFileSync(mine, "utf8")).toBe("<p>Mine.");
});
