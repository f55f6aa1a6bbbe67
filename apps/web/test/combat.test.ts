import { text } from "node:stream/consumers";
import { loadParty, pickOdds } from "@oddsmith/combat-ai";
import { expect, test } from "vitest";
import { accessibilityFaults, focused, panel, textOf, visit } from "./site.js";

const odds = (page) => panel(page, "Who is attacked next");
const hero = (page, name) => page.getByRole("group", { name, exact: true });
const button = (page, name) => page.getByRole("button", { name });
const log = (page) => panel(page, "Battle log");

async function linkedSetup(page) {
  await expect.poll(() => page.url(), { timeout: 20_000 }).toContain("setup=");
  return JSON.parse(new URLSearchParams(page.url().split("?")[1]).get("setup"));
}

const addressOf = (setup) => `#/combat?${new URLSearchParams({ setup: JSON.stringify(setup) })}`;

test("edits to the party and the profile move the odds and their terms", async () => {
  const page = await visit("#/combat");
  await textOf(odds(page)).toMatch(/Tank\s+56\.4%/);

  await hero(page, "Tank").getByLabel("Hits").fill("4");
  await textOf(odds(page)).toMatch(/Tank\s+0%/);
  const terms = panel(page, "What makes each score");
  await button(panel(page, "The enemy"), "Boss").click();
  expect(await terms.getByRole("img").first().getAttribute("aria-label")).toBe(
    "DEF +30, Position +8, Finisher +2.1, Focus -32",
  );

  await hero(page, "Mage").getByLabel("Status").selectOption("taunting");
  await textOf(odds(page)).toMatch(/Mage\s+100%/);
  await textOf(terms).toContain("Rogue: covered by a taunt");
  expect(await accessibilityFaults(page)).toEqual([]);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download party.json").click(),
  ]);
  const { targets, targeting, focus } = loadParty(
    JSON.parse(await text(await download.createReadStream())),
  );
  expect(pickOdds(targets, targeting, { focus }).Mage).toBe(1);
});

test("a bad number or name gets a message, and the last good party stands", async () => {
  const page = await visit("#/combat");
  await hero(page, "Tank").getByLabel("Max HP").fill("0");
  await textOf(page.getByRole("alert")).toContain("1 to 999");
  await hero(page, "Rogue").getByLabel("Name").fill("Tank");
  await textOf(page.getByRole("alert")).toContain("a name of their own");
  await textOf(odds(page)).toMatch(/Tank\s+56\.4%\s+Rogue\s+29\.0%/);

  await button(page, "Remove Mage").press("Enter");
  expect(await focused(page)).toBe("Add a hero");
});

test("the sweep is plotted, and a goal is met or the nearest is given", async () => {
  const page = await visit("#/combat");
  const sweep = panel(page, "Sweep a value, and tune it to a goal");
  await textOf(sweep).toMatch(/Tank's DEF: 14\s+Tank then takes 29\.5% of 10 attacks\.\s+Exact/);
  await expect
    .poll(() => sweep.locator('[aria-label="line"] path').count(), { timeout: 20_000 })
    .toBe(4);

  await sweep.getByLabel("Goal share").press("End");
  await textOf(sweep).toContain("No value from 0 to 40 gives 95%");
  await sweep.getByRole("slider", { name: "Attacks" }).press("End");
  await textOf(sweep).toContain("Sampled: ±");
});

test("a battle is fought by keyboard to its rewards, with a reason for each choice", async () => {
  const page = await visit("#/combat");
  const battle = panel(page, "Fight it out");
  await button(battle, "Taunt").press("Enter");
  expect(await focused(page)).toBe("Attack");
  await page.keyboard.press("Enter");
  await battle.getByLabel("Ally to heal").selectOption("Mage");
  await button(battle, "Potion").press("Enter");
  await button(battle, "Flee").press("Enter");
  await textOf(log(page)).toMatch(
    /Mage regains 20 HP[\s\S]+Mage (flees|fails to flee)[\s\S]+Wolf picks Tank \(100%\)/,
  );

  const why = panel(page, "Why the enemy chose");
  await button(log(page), "Why?").first().press("Enter");
  await textOf(why).toMatch(/Wolf went for Tank[\s\S]+Rogue: covered by a taunt/);
  expect(await accessibilityFaults(page)).toEqual([]);

  await button(battle, /^Attack$/).focus();
  for (let turn = 0; turn < 60 && (await focused(page)) === "Attack"; turn++)
    await page.keyboard.press("Enter");
  expect(await focused(page)).toBe("Fight again");
  const result = await battle.getByRole("status").innerText();
  const paid = [...result.matchAll(/(\d+) XP/g)].reduce((sum, [, xp]) => sum + Number(xp), 0);
  expect([result.split("\n")[0], paid]).toEqual(["Victory", 65]);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a link reproduces a setup and its battle, and names stay text", async () => {
  const page = await visit("#/combat", { viewport: { width: 375, height: 800 } });
  await hero(page, "Tank").getByLabel("Name").fill("<img src=x>WWWWWWWWW");
  await hero(page, "Rogue").getByLabel("Name").fill("__proto__");
  await page.getByLabel("Seed").fill("dusk");
  await expect.poll(async () => (await linkedSetup(page)).seed, { timeout: 20_000 }).toBe("dusk");
  const setup = await linkedSetup(page);

  const copy = await visit(addressOf(setup));
  for (const each of [page, copy]) await button(each, "Play the round for me").click();
  expect(await log(copy).innerText()).toBe(await log(page).innerText());
  await textOf(odds(copy)).toMatch(/<img src=x>W+\s+56\.4%\s+__proto__\s+29\.0%/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  const bad = await visit(addressOf({ ...setup, profile: { noise: 500 } }));
  await textOf(bad.getByRole("alert")).toContain("profile.noise: Expected at most 20");
  await textOf(odds(bad)).toMatch(/Tank\s+56\.4%/);
});

test("it speaks Portuguese", async () => {
  const page = await visit("#/combat", { locale: "pt-BR" });
  await textOf(panel(page, "Quem é o próximo alvo")).toMatch(/Tanque\s+56,4%/);
  await button(page, "Jogar a rodada por mim").click();
  await textOf(panel(page, "O porquê da escolha")).toMatch(/Bandido escolheu .* após o ruído/);
});
