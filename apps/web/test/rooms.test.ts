import { expect, it } from "vitest";
import {
  accessibilityFaults,
  button,
  download,
  editor,
  group,
  overflowOf,
  panel,
  rewrite,
  textOf,
  type,
  upload,
  visit,
} from "./site.js";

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
  const room = JSON.parse(await download(page, "Download this room"));
  expect(room).toMatchObject({ chests: [{ open: false }], spawner: { format: "oddsmith/room" } });
});

it("moves the odds with the table, and reproduces both from a link", async () => {
  const page = await visit("#/rooms");
  await textOf(odds(page)).toMatch(/14\.2%.*21\.6%.*37\.1%.*41\.3%/s);
  await page.getByRole("group", { name: "phantom" }).getByLabel("Cap").selectOption("8");
  await type(page.getByLabel("Seed"), "vault");
  await textOf(panel(page, "List of problems")).toContain("A cap never blocks anything");

  await page.waitForURL(/vault/);
  const copy = await visit(page.url());
  await textOf(counter(copy)).toMatch(/\/8$/);
  expect(await enemiesOn(copy)).toEqual(await enemiesOn(page));

  await button(page, "Crypt").click();
  await textOf(odds(page)).toContain("Total cost");
  expect(await accessibilityFaults(page)).toEqual([]);
});

it("keeps its state through a bad link, save, table or edit", async () => {
  const page = await visit(linkTo({ seed: "1", table: { count: -1, types: { rat: {} } } }));
  await textOf(page.getByRole("alert")).toContain("count");
  const before = await enemiesOn(page);

  await upload(page, "Open a save…", "room.json", '{ "enemies": [{ "type": 3 }] }');
  await upload(page, "Open a table…", "table.yaml", "extends: classic\ncuont: 3");
  await type(page.getByLabel("Guaranteed").first(), "41");
  await textOf(page.getByRole("main")).toMatch(
    /enemies\[0\]\.type.*0 to 40.*Did you mean "count"/s,
  );
  expect(await enemiesOn(page)).toEqual(before);
});

it("takes any table as text, with its odds by depth and over a run", async () => {
  const page = await visit("#/rooms");
  await rewrite(
    page,
    `vars: { depth: 1 }
draw: { loot: 1 }
types: { gem: {}, mimic: {} }
pools:
  loot:
    entries:
      - { weight: 9 }
      - { spawn: gem, weight: depth }
`,
  );
  await textOf(odds(page)).toMatch(/gem\s+mean 0\.10/);
  await textOf(panel(page, "List of problems")).toMatch(/A type never appears\s+Line 3/);
  // Ten draws at one in ten: 1 - 0.9 ** 10, and 0.9 ** 7 is the first power under a half.
  await textOf(panel(page, "Over a run")).toMatch(/gem\s+1\.00\s+65\.1%\s+7 · 22 · 44/);
  const sweep = panel(page, "By depth");
  await expect.poll(() => sweep.locator('[aria-label="line"] path').count()).toBe(2);
  expect(await sweep.locator('[aria-label="error"]').count()).toBe(0);

  await type(panel(page, "The spawn table").getByLabel("depth"), "9");
  await textOf(odds(page)).toMatch(/gem\s+mean 0\.50/);
  await textOf(editor(page)).toContain("vars: { depth: 9 }");
  expect(await accessibilityFaults(page)).toEqual([]);

  await rewrite(page, "count: 500\ntypes: { rat: {} }");
  await textOf(odds(page)).toContain("mean 500.00");
  await textOf(page.getByRole("main")).toContain("up to 40 enemies in a room");
});

it("makes a table of the examples in its help, where T is only a letter", async () => {
  const page = await visit("#/rooms");
  await editor(page).pressSequentially("#tp");
  expect(await page.getByRole("log").innerText()).not.toContain("Forced");
  await button(page, "Help on the format").click();
  const examples = await page.getByRole("dialog").locator("pre").allInnerTexts();
  await page.keyboard.press("Escape");
  await rewrite(page, examples.join("\n"));
  await textOf(panel(page, "Over a run")).toContain("dragon");
});

it("adds and removes types, also in a table that extends another", async () => {
  const page = await visit("#/rooms");
  await rewrite(page, "# Mine\nextends: classic");
  await type(page.getByLabel("New type"), "010");
  await page.keyboard.press("Enter");
  await button(page, "Remove fly").click();
  await group(page, "phantom").getByLabel("Cap").selectOption("");
  await textOf(odds(page)).toMatch(/Rooms left short\s+0%\s+spider.+010\s+mean/s);
  await textOf(editor(page)).toMatch(/^# Mine/);
  await textOf(page.getByRole("main")).toContain("This table has no caps");
});

it("keeps a weight's slider as long as it was while it is dragged down", async () => {
  const page = await visit("#/rooms");
  await rewrite(page, "count: 3\ntypes: { rat: { weight: 80 }, bat: {} }");
  const slider = group(page, "rat").getByLabel("Weight");
  await slider.fill("40");
  await textOf(editor(page)).toContain("weight: 40");
  expect(await slider.getAttribute("max")).toBe("80");
});

it("shows any name as text, within a narrow screen", async () => {
  const name = "<b>a-very-long-name-for-an-enemy-that-never-seems-to-end</b>";
  const page = await visit("#/rooms", { viewport: { width: 375, height: 800 } });
  const table = `count: 3\ntypes: { "${name}": { cap: 1, guaranteed: 2 }, __proto__: {} }`;
  await upload(page, "Open a table…", "table.yaml", table);
  await textOf(odds(page)).toContain(name);
  await textOf(page.getByRole("log")).toContain("Spawning __proto__ instead");
  expect(await page.locator("main b").count()).toBe(0);
  expect(await overflowOf(page)).toBe(0);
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
