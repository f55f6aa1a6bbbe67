// Links and local storage as a visitor left them. Every later version must open these.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, panel, returnTo, textOf, visit } from "./site.js";

function fixture(name) {
  return readFileSync(new URL(`fixtures/stored/${name}`, import.meta.url), "utf8").trim();
}

test("a version 1 combat link opens", async () => {
  const page = await visit(fixture("combat-link-v1.txt"));
  await textOf(panel(page, "Who is attacked next")).toMatch(/Brás\s+45\.7%\s+Rogue\s+39\.4%/);
  expect(await page.getByLabel("Seed").inputValue()).toBe("dusk");
  await textOf(panel(page, "Fight it out")).toMatch(
    /Wolf\s+44\/44[\s\S]+Brás\s+104\/120 HP\s+46% to be next[\s\S]+Taunt\s+×2/,
  );
});

test("a version 1 rooms link opens", async () => {
  const page = await visit(fixture("rooms-link-v1.txt"));
  await textOf(panel(page, "Odds of a new room")).toMatch(/A cap blocks a spawn\s+41\.0%/);
  await textOf(page.getByRole("log")).toMatch(/lich #0[\s\S]+spider #7[\s\S]+Spawned 8 enemies/);
  expect(await page.getByLabel("Seed").inputValue()).toBe("vault");
});

test("a version 1 club and squad open", async () => {
  const page = await returnTo("#/tactics", {
    "oddsmith/club": fixture("club-v1.json"),
    "oddsmith/squad": fixture("squad-v1.json"),
  });
  await textOf(panel(page, "Training ground")).toMatch(/4-3-3\s+75\.6%[\s\S]+4-4-2\s+55\.7%/);
  await textOf(panel(page, "Pitch")).toMatch(/Varanda[\s\S]+Lenha[\s\S]+Marçal/);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a version 1 book opens with its draft, and its game goes on", async () => {
  const page = await returnTo("#/book", { "oddsmith/book": fixture("book-v1.json") });
  await textOf(panel(page, "Dice and history")).toContain("Stealth: rolled 37");
  await textOf(panel(page, "Problems")).toContain('Unknown field "txt"');
  await page.getByRole("button", { name: "Let it out" }).click();
  await textOf(page.getByRole("article")).toContain("All is quiet.");
});

test("a damaged stored club does not take the squad with it", async () => {
  const page = await returnTo("#/tactics", {
    "oddsmith/club": '{"slots":',
    "oddsmith/squad": fixture("squad-v1.json"),
  });
  await textOf(page.getByRole("alert")).toContain("could not be opened");
  await button(page, "Line-up").click();
  await textOf(panel(page, "Players")).toContain("Téo Varanda");
});
