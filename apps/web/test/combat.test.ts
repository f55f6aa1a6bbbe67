import { expect, test } from "vitest";
import { oddsmithJson, scratchFile } from "../../cli/test/run-cli.js";
import {
  accessibilityFaults,
  button,
  download,
  editor,
  focused,
  group,
  overflowOf,
  panel,
  rewrite,
  textOf,
  type,
  upload,
  visit,
} from "./site.js";

const DUEL = `kind: wild # one on one
players:
  - playerId: knight
    monster: { atk: 1, def: 0, hp: 1, hpMax: 1 }
    moves: { lunge: { hit: 0.5, damage: 1 } }
enemies:
  - id: ogre
    monster: { atk: 1, def: 0, hp: 1, hpMax: 1 }
    moves: { club: { hit: 0.5, damage: 1 } }
`;

const fight = (page) => panel(page, "How the fight ends");
const odds = (page) => panel(page, "Who is attacked next");
const log = (page) => panel(page, "Battle log");

async function linkedSetup(page) {
  await expect.poll(() => page.url()).toContain("setup=");
  return JSON.parse(new URLSearchParams(page.url().split("?")[1]).get("setup"));
}

const addressOf = (setup) => `#/combat?${new URLSearchParams({ setup: JSON.stringify(setup) })}`;

test("edits to the party and the profile move the odds and their terms", async () => {
  const page = await visit("#/combat");
  await textOf(odds(page)).toMatch(/Tank\s+56\.4%/);

  await type(group(page, "Tank").getByLabel("Hits"), "4");
  await textOf(odds(page)).toMatch(/Tank\s+0%/);
  const terms = panel(page, "What makes each score");
  await button(panel(page, "The enemy"), "Boss").click();
  await expect
    .poll(() => terms.getByRole("img").first().getAttribute("aria-label"))
    .toBe("DEF +30, Position +8, Finisher +2.1, Focus -32");

  await group(page, "Mage").getByLabel("Status").selectOption("taunting");
  await textOf(odds(page)).toMatch(/Mage\s+100%/);
  await textOf(terms).toContain("Rogue: covered by a taunt");
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("the page opens on the fight's odds, which follow its moves", async () => {
  const page = await visit("#/combat");
  await textOf(fight(page)).toMatch(/Sampled: ±.+The party wins\s+\d\d\.\d%.+Rounds.+Who falls/s);

  // The knight strikes first, and wins a half, plus a quarter of that, and so on.
  await rewrite(page, DUEL);
  await textOf(fight(page)).toMatch(
    /Exact.+wins\s+66\.7%.+mean 1\.33\s+1\s+75\.0%.+knight\s+33\.3%/s,
  );
  const file = scratchFile("battle.yaml", await download(page, "Download battle.yaml"));
  expect((await oddsmithJson(["combat", "fight", file])).outcomes.won).toBeCloseTo(2 / 3, 9);

  await rewrite(page, DUEL.replace("club: { hit: 0.5, damage: 1", "club: { damage: actor.atc"));
  await textOf(panel(page, "List of problems")).toMatch(/Line 9.+atc/s);
  await page.locator(".cm-lint-marker-error").waitFor();
  expect(await group(page, "knight").getByLabel("DEF").isDisabled()).toBe(true);
  await textOf(fight(page)).toContain("66.7%");
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a stat is tuned to a chance to win, and goes into the text with its comments", async () => {
  const page = await visit("#/combat");
  await upload(page, "Open a battle", "duel.yaml", DUEL);
  const tuning = panel(page, "Tune it to a chance to win");
  await tuning.getByLabel("Chance to win").fill("22");
  await textOf(tuning).toMatch(/Exact.+ogre's HP: 2\s+The party then wins 22\.2%/s);
  await tuning.locator('[aria-label="line"] path').waitFor();
  expect(await tuning.locator('[aria-label="error"]').count()).toBe(0);

  await button(tuning, "Use this value").click();
  await textOf(fight(page)).toMatch(/wins\s+22\.2%/);
  await textOf(editor(page)).toMatch(/# one on one.+hp: 2, hpMax: 2/s);
});

test("the examples in the help make a battle", async () => {
  const page = await visit("#/combat");
  await button(page, "Help on the format").click();
  const examples = await page.getByRole("dialog").locator("pre").allInnerTexts();
  await page.keyboard.press("Escape");
  await rewrite(page, examples.join("\n"));
  await textOf(fight(page)).toMatch(/Who falls\s+knight/);
  await textOf(odds(page)).toMatch(/knight\s+100%\s+The enemy picks in proportion/);
});

test("the battle starts from the hits that were set", async () => {
  const page = await visit("#/combat");
  await textOf(panel(page, "Fight it out")).toMatch(/Tank\s+104\/120 HP\s+56% to be next/);
  await type(group(page, "Tank").getByLabel("Hits"), "4");
  await type(group(page, "Tank").getByLabel("Name"), "Wall");
  await textOf(panel(page, "Fight it out")).toMatch(/Wall\s+104\/120 HP\s+0% to be next/);
  expect(await download(page, "Download battle.yaml")).toMatch(/recentTargets:\s+(\{ )?Wall: 4/);

  await button(page, "Remove Wall").click();
  expect(await download(page, "Download battle.yaml")).not.toContain("Wall");
});

test("a refused entry leaves nothing of itself", async () => {
  const page = await visit("#/combat");
  for (const [hero, label, typed] of [
    ["Tank", "DEF", "1500"],
    ["Rogue", "Name", "Tank"],
  ]) {
    await group(page, hero).getByLabel(label).press("ControlOrMeta+a");
    await page.keyboard.type(typed);
    await page.getByRole("alert").waitFor();
    await page.keyboard.press("Tab");
  }
  expect(await group(page, "Tank").getByLabel("DEF").inputValue()).toBe("20");
  await textOf(odds(page)).toMatch(/Tank\s+56\.4%\s+Rogue\s+29\.0%/);
});

test("a bad number or name gets a message, and the last good party stands", async () => {
  const page = await visit("#/combat");
  await type(group(page, "Tank").getByLabel("Max HP"), "0");
  await textOf(page.getByRole("alert")).toContain("1 to 999");
  await type(group(page, "Rogue").getByLabel("Name"), "Tank");
  await textOf(page.getByRole("alert")).toContain("a name of their own");
  await textOf(odds(page)).toMatch(/Tank\s+56\.4%\s+Rogue\s+29\.0%/);

  await button(page, "Remove Mage").press("Enter");
  expect(await focused(page)).toBe("Add a hero");
});

test("the sweep is plotted, and a goal is met or the nearest is given", async () => {
  const page = await visit("#/combat");
  const sweep = panel(page, "Sweep a value, and tune it to a goal");
  await textOf(sweep).toMatch(/Exact.+Tank's DEF: 14\s+Tank then takes 29\.5% of 10 attacks/s);
  await expect.poll(() => sweep.locator('[aria-label="line"] path').count()).toBe(4);

  await sweep.getByLabel("Goal share").press("End");
  await textOf(sweep).toContain("No value from 0 to 40 gives 95%");
  expect(await sweep.locator('[aria-label="error"]').count()).toBe(0);

  await sweep.getByLabel("Vary").selectOption("defWeight");
  const slider = panel(page, "The enemy").getByLabel("DEF weight");
  const [min, max] = await Promise.all(["min", "max"].map((end) => slider.getAttribute(end)));
  await textOf(sweep).toContain(`No value from ${min} to ${max} gives 95%`);

  await sweep.getByRole("slider", { name: "Attacks" }).press("End");
  await textOf(sweep).toContain("Sampled: ±");
});

test("a battle is fought by keyboard to its rewards, with a reason for each choice", async () => {
  const page = await visit("#/combat");
  const battle = panel(page, "Fight it out");
  await button(battle, "bash").press("Enter");
  expect(await focused(page)).toBe("stab");
  await page.keyboard.press("Enter");
  await battle.getByLabel("Ally to heal").selectOption("Mage");
  await button(battle, "Mend").press("Enter");
  await button(battle, "Flee").press("Enter");
  await textOf(log(page)).toMatch(
    /Mage regains 26 HP[\s\S]+Mage (flees|fails to flee)[\s\S]+Wolf picks/,
  );

  const why = panel(page, "Why the enemy chose");
  await button(log(page), "Why?").first().press("Enter");
  await textOf(why).toMatch(/Wolf went for \w+, who ranked \d/);
  expect(await accessibilityFaults(page)).toEqual([]);

  await rewrite(
    page,
    DUEL.replace("lunge: { hit: 0.5,", "lunge: { hit: 1,").concat("    rewards: { xp: 65 }\n"),
  );
  await button(battle, "lunge").press("Enter");
  expect(await focused(page)).toBe("Fight again");
  const result = await battle.getByRole("status").innerText();
  const paid = [...result.matchAll(/(\d+) XP/g)].reduce((sum, [, xp]) => sum + Number(xp), 0);
  expect([result.split("\n")[0], paid]).toEqual(["Victory", 65]);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a link reproduces a setup and its battle, and names stay text", async () => {
  const page = await visit("#/combat", { viewport: { width: 375, height: 800 } });
  await type(group(page, "Tank").getByLabel("Name"), "<img src=x>WWWWWWWWW");
  await type(group(page, "Rogue").getByLabel("Name"), "__proto__");
  await type(page.getByLabel("Seed"), "dusk");
  await expect.poll(async () => (await linkedSetup(page)).seed).toBe("dusk");
  const setup = await linkedSetup(page);

  const copy = await visit(addressOf(setup));
  for (const each of [page, copy]) await button(each, "Play the round for me").click();
  expect(await log(copy).innerText()).toBe(await log(page).innerText());
  await textOf(odds(copy)).toMatch(/<img src=x>W+\s+56\.4%\s+__proto__\s+29\.0%/);
  expect(await overflowOf(page)).toBe(0);

  const bad = await visit(
    addressOf({ ...setup, text: setup.text.replace("standard", "{ noise: -1 }") }),
  );
  await textOf(bad.getByRole("alert")).toContain("profile.noise");
  await textOf(odds(bad)).toMatch(/Tank\s+56\.4%/);
});

test("it speaks Portuguese", async () => {
  const page = await visit("#/combat", { locale: "pt-BR" });
  await textOf(panel(page, "Quem é o próximo alvo")).toMatch(/Tanque\s+56,4%/);
  await button(page, "Jogar a rodada por mim").click();
  await textOf(panel(page, "O porquê da escolha")).toMatch(/Bandido escolheu .* após o ruído/);
});
