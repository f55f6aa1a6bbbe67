import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { accessibilityFaults, textOf, upload, visit } from "./site.js";

const button = (page, name) => page.getByRole("button", { name });
const counter = (page) => page.getByText(/^Phantoms (in room|na sala)/);
const odds = (page) => page.getByRole("region", { name: "Odds of a new room" });
const linkTo = (setup) => `#/rooms?${new URLSearchParams({ setup: JSON.stringify(setup) })}`;

function enemiesOn(page) {
  const describe = (enemies) => enemies.map(({ ariaLabel, style }) => `${ariaLabel} ${style.left}`);
  return button(page, /^(Kill|Dead) /).evaluateAll(describe);
}

it("keeps the dead dead, and gives their place under the cap to a summons", async () => {
  const page = await visit("#/rooms");
  const lines = [];
  page.on("console", (message) => lines.push(message.text()));
  await textOf(counter(page)).toBe("Phantoms in room: 2/2");

  await button(page, /^Kill phantom/)
    .first()
    .press("Enter");
  await page.keyboard.press("ArrowRight");
  await textOf(page.getByRole("log")).toContain("New room 1:1,0");
  await page.keyboard.press("ArrowLeft");
  await textOf(page.getByRole("log")).toContain("Back in room 1:0,0");
  expect(await button(page, /^Dead phantom/).count()).toBe(1);
  await textOf(counter(page)).toBe("Phantoms in room: 1/2");

  await page.keyboard.press("t");
  await textOf(counter(page)).toBe("Phantoms in room: 2/2");
  const blocked = /DEBUG: Phantom 2 blocked - limit reached\. Spawning \w+ instead\./;
  await textOf(page.getByRole("log")).toMatch(blocked);
  await expect.poll(() => lines.join("\n")).toMatch(blocked);
  expect(lines.join("\n")).toMatch(/^Spawned \d enemies in room \(\d phantoms, limit: 2\)$/m);
});

it("opens the trapdoor and the debug panel with P, but not while typing", async () => {
  const page = await visit("#/rooms");
  await page.getByLabel("Seed").press("p");
  expect(await button(page, "Take the trapdoor").count()).toBe(0);

  await button(page, "Go north").press("p");
  await button(page, "Take the trapdoor").press("Enter");
  await textOf(page.getByRole("region", { name: "Debug panel" })).toContain("2:0,0");
  await page.keyboard.press("t");
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.keyboard.press("p");
  await textOf(page.locator(":focus")).toContain("Trapdoor and debug");
});

it("shows an old save's conversions, and exports the room with the game's own fields", async () => {
  const page = await visit("#/rooms");
  await button(page, "Load an old save").click();
  await textOf(page.getByRole("log")).toMatch(/Phantom #4 converted to \w+/);
  expect(await button(page, /was phantom$/).count()).toBe(2);

  await page.keyboard.press("p");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download this room").click(),
  ]);
  const room = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(room).toMatchObject({ chests: [{ open: false }], spawner: { format: "oddsmith/room" } });
});

it("moves the odds with the table, and reproduces both from a link", async () => {
  const page = await visit("#/rooms");
  await textOf(odds(page)).toMatch(/14\.2%.*21\.6%.*37\.1%.*41\.3%/s);
  await page.getByRole("group", { name: "phantom" }).getByLabel("Cap").selectOption("8");
  await page.getByLabel("Seed").fill("vault");
  await textOf(odds(page)).toContain("A cap never blocks anything");

  await page.waitForURL(/vault/);
  const copy = await visit(page.url());
  await textOf(counter(copy)).toMatch(/\/8$/);
  expect(await enemiesOn(copy)).toEqual(await enemiesOn(page));

  await button(page, "Crypt").click();
  await textOf(odds(page)).toContain("Total cost");
  expect(await accessibilityFaults(page)).toEqual([]);
});

it("keeps its state through a bad link, save, table or edit", async () => {
  const page = await visit(linkTo({ seed: "1", table: { count: 5000, types: { rat: {} } } }));
  await textOf(page.getByRole("alert")).toContain("up to 40 enemies");
  const before = await enemiesOn(page);

  await upload(page, "Open a save…", "room.json", '{ "enemies": [{ "type": 3 }] }');
  await upload(page, "Open a table…", "table.yaml", "extends: classic\ncuont: 3");
  await page.getByLabel("Guaranteed").first().fill("41");
  await textOf(page.getByRole("main")).toMatch(
    /enemies\[0\]\.type.*0 to 40.*Did you mean "count"/s,
  );
  expect(await enemiesOn(page)).toEqual(before);
});

it("shows any name as text, within a narrow screen", async () => {
  const name = "<b>a-very-long-name-for-an-enemy-that-never-seems-to-end</b>";
  const page = await visit("#/rooms", { viewport: { width: 375, height: 800 } });
  const table = `count: 3\ntypes: { "${name}": { cap: 1, guaranteed: 2 }, __proto__: {} }`;
  await upload(page, "Open a table…", "table.yaml", table);
  await textOf(odds(page)).toContain(name);
  await textOf(page.getByRole("log")).toContain("Spawning __proto__ instead");
  expect(await page.locator("main b").count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

it("speaks Portuguese on the page, and English in the console", async () => {
  const page = await visit("#/rooms", { locale: "pt-BR" });
  await textOf(counter(page)).toBe("Phantoms na sala: 2/2");
  await Promise.all([
    page.waitForEvent("console", (message) =>
      message.text().startsWith("DEBUG: Phantom 1 blocked"),
    ),
    page.keyboard.press("T"),
  ]);
  await textOf(page.getByRole("log")).toContain("Spawn de phantom 1 bloqueado");
});
