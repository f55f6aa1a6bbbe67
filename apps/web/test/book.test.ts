import { text } from "node:stream/consumers";
import { loadGame, replayGame } from "@oddsmith/gamebook-agent";
import { readBook } from "@oddsmith/gamebook-agent/yaml";
import { expect, test } from "vitest";
import { accessibilityFaults, focused, panel, textOf, upload, visit } from "./site.js";

const CELLAR = `title: The Cellar
start: stairs
skills: { Stealth: 60 }
pages:
  stairs:
    text: Something is knocking.
    choices:
      - { text: Go down, goto: cellar }
      - { text: Go to bed, goto: bed }
      - { text: Pay it to leave, effects: [{ action: spend_luck, amount: 99 }], goto: bed }
  cellar:
    text: It is a goose.
    choices:
      - { text: Creep past, roll: Stealth, results: { 3: peace, 2: bed } }
  peace: { text: All is quiet., win: true }
  bed: { text: You lie awake. }
`;

/** Three counters of a thousand values each: far more states than the page explores. */
const VAST = JSON.stringify({
  counters: Object.fromEntries([..."abc"].map((name) => [name, { start: 0, min: 0, max: 999 }])),
  start: "hall",
  pages: {
    hall: {
      text: "Count.",
      choices: [..."abc"].flatMap((counter) => [
        { text: counter, effects: [{ action: "add_counter", counter, amount: 1 }], goto: "hall" },
        { text: "Leave", show_if: { counter, equals: 999 }, goto: "out" },
      ]),
    },
    out: { text: "Out.", win: true },
  },
});

const button = (page, name) => page.getByRole("button", { name });
const passage = (page) => page.getByRole("article");
const editor = (page) => page.getByRole("textbox", { name: "The book's text" });
const problems = (page) => panel(page, "Problems");
const odds = (page) => panel(page, "How it ends");
const stored = (page) => page.evaluate(() => localStorage.getItem("oddsmith/book"));

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return text(await file.createReadStream());
}

/** Opens the page with a book already stored, which spares solving the bundled story. */
async function visitWith(name, content, profile) {
  const page = await visit("#/nowhere", profile);
  const book = { name, text: content };
  const shelf = {
    format: "oddsmith/web-book",
    version: 1,
    book,
    draft: null,
    seed: "1",
    save: null,
  };
  await page.evaluate((json) => {
    localStorage.setItem("oddsmith/book", json);
    location.hash = "#/book";
  }, JSON.stringify(shelf));
  return page;
}

async function rewrite(page, content) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(content);
}

test("the story is played by keyboard, undone, resumed and exported", async () => {
  const page = await visit("#/book");
  await textOf(passage(page)).toMatch(/behind a radiator[\s\S]+curate.*\s+91\.9%\s+best choice/);
  await button(page, "You are a curate").press("Enter");
  await textOf(panel(page, "Your sheet")).toMatch(/Curate[\s\S]+Persuade\s+65/);
  await page.keyboard.press("1");
  await textOf(passage(page)).toContain("Persuade: 88% to succeed");
  await page.keyboard.press("1");
  const dice = panel(page, "Dice and history");
  await textOf(dice).toContain("Persuade · Bonus die · Needs 65");
  const rolled = await dice.innerText();

  await button(page, "Undo").press("Enter");
  await textOf(dice).toContain("No roll yet");
  await button(page, "Ask him, gently").click();
  await textOf(dice).toBe(rolled);
  await page.reload();
  await textOf(dice).toBe(rolled);

  const book = readBook(await download(page, "Download the book"));
  const save = loadGame(JSON.parse(await download(page, "Download the save")));
  expect(replayGame(save, book).at(-1).game).toMatchObject({ page: "sea_wall", turns: 3 });
  await textOf(odds(page)).toMatch(/Best play wins\s+91\.9%\s+Random play wins\s+0\.8%/);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a watched player can be paused, and the optimal one follows the goal", async () => {
  const page = await visitWith("cellar.yaml", CELLAR);
  await textOf(passage(page)).toMatch(/Go down\s+60\.0%\s+best choice/);
  await page.clock.install();
  await page.getByLabel("Aim for").selectOption({ label: "bed" });
  await textOf(passage(page)).toMatch(/Go to bed\s+100%\s+best choice/);

  await button(page, "Watch").press("Enter");
  await button(page, "Pause").press("Enter");
  await page.clock.runFor(10_000);
  await page.getByLabel("Fast").check();
  await textOf(passage(page)).toContain("Something is knocking");
  await button(page, "Watch").click();
  await textOf(passage(page)).toMatch(/TURN 2\s+You lie awake\.\s+The end\./);

  await button(page, "New game").click();
  await textOf(passage(page)).toContain("Something is knocking");
  await button(page, "Demo").click();
  await button(page, "Watch").click();
  await textOf(panel(page, "History")).toMatch(/1\. Go down[\s\S]+2\. Creep past/);
  await button(page, "Watch").waitFor();
});

test("an edit moves the odds, and a broken one leaves the last good book in play", async () => {
  const page = await visitWith("cellar.yaml", CELLAR);
  await textOf(odds(page)).toMatch(/60\.0%\s+Random play wins\s+30\.0%/);
  await textOf(odds(page)).toMatch(/bed\s+Best play, aiming for it\s+100%\s+Random play\s+70\.0%/);
  await textOf(problems(page)).toMatch(/Choice always refused · page stairs\s+Line 10/);
  await button(page, "Go down").click();

  await rewrite(page, CELLAR.replace("3: peace", "3: piece"));
  await textOf(problems(page)).toMatch(/Broken link · page cellar\s+Line 14[\s\S]+"peace"/);
  await page.reload();
  await button(page, "Line 14").press("Enter");
  expect(await page.locator(".cm-activeLine").innerText()).toContain("3: piece");
  await textOf(passage(page)).toContain("It is a goose");
  expect(await accessibilityFaults(page)).toEqual([]);

  await rewrite(page, CELLAR.replace("goose", "swan").replace("roll: Stealth", "roll: DEX"));
  await textOf(passage(page)).toMatch(/It is a swan[\s\S]+DEX: 50% to succeed/);
  await textOf(odds(page)).toMatch(/50\.0%\s+Random play wins\s+25\.0%/);

  await rewrite(page, CELLAR.replaceAll("cellar", "vault"));
  await textOf(page.getByRole("alert")).toContain('page "cellar", which the book no longer has');
  expect(JSON.parse(await stored(page)).save.page).toBe("cellar");
  await button(page, "New game").click();
  await textOf(passage(page)).toContain("Something is knocking");
});

test("books and saves open from files, and what they replace can be put back", async () => {
  const page = await visitWith("cellar.yaml", CELLAR);
  await button(page, "Go down").click();
  await textOf(passage(page)).toContain("It is a goose");
  const save = await download(page, "Download the save");

  const loop =
    'PAGES = {\n  1: {"text": "Round.", "choices": [{"goto": 2}]},\n  2: {"text": "And round.", "choices": [{"goto": 2}]},\n}';
  await upload(page, "Open a book", "LOOP.PY", loop);
  await textOf(problems(page)).toMatch(/Endless loop · page 2\s+Line 3/);
  await page.getByText("A shortest way there").click();
  await textOf(problems(page)).toContain("1: Continue → 2");
  await textOf(odds(page)).toContain("100% of random games never reach an ending");

  await button(page, "Put back").press("Enter");
  expect(await focused(page)).toBe("Open a book");
  await textOf(passage(page)).toContain("It is a goose");
  await button(page, "New game").click();
  await textOf(passage(page)).toContain("Something is knocking");
  await upload(page, "Open a save", "game.json", save);
  await textOf(passage(page)).toContain("It is a goose");
});

test("a bad file or stored value gets a message, and overwrites nothing", async () => {
  const page = await visitWith("cellar.yaml", CELLAR);
  await button(page, "Go down").click();
  await textOf(passage(page)).toContain("It is a goose");
  const good = await stored(page);
  const elsewhere = JSON.stringify({ ...JSON.parse(good).save, page: "attic" });
  for (const [label, name, content, message] of [
    ["Open a book", "story.txt", CELLAR, "ends in .yaml, .yml, .json or .py"],
    ["Open a book", "long.yaml", "# x\n".repeat(250_001), "Longer than 1,000,000"],
    ["Open a save", "cut.json", '{"format":', "Not valid JSON"],
    ["Open a save", "other.json", elsewhere, 'page "attic"'],
    ["Open a book", "typo.json", '{\n"1": {"txet": "A"}}', "line 2, page 1"],
  ]) {
    await upload(page, label, name, content);
    await textOf(page.getByRole("alert").filter({ hasText: name })).toContain(message);
    expect(await stored(page)).toBe(good);
  }
  await button(page, "Fix it in the editor").click();
  await textOf(editor(page)).toContain("txet");
  expect(JSON.parse(await stored(page))).toEqual({ ...JSON.parse(good), draft: expect.anything() });

  const damaged = good.replace('"turns":1', '"turns":"one"');
  await page.evaluate((json) => localStorage.setItem("oddsmith/book", json), damaged);
  await page.reload();
  await textOf(page.getByRole("alert")).toContain("turns");
  await button(page, "You are a curate").click();
  await textOf(passage(page)).toContain("The sea has gone out");
  expect(await stored(page)).toBe(damaged);
});

test("long work shows its progress, and can be canceled while play goes on", async () => {
  const page = await visitWith("vast.json", VAST);
  const analysis = panel(page, "Analysis");
  await textOf(analysis).toMatch(/States found: \d/);
  await button(analysis, "Cancel").press("Enter");
  await textOf(analysis).toContain("Canceled");
  expect(await focused(page)).toBe("Run again");
  await button(panel(page, "vast.json"), "Cancel").press("Enter");
  await expect.poll(() => page.workers().length, { timeout: 20_000 }).toBe(1);
  await page.keyboard.press("2");
  await textOf(passage(page)).toContain("b +1, now 1.");
});

test("a book's words stay text, and fit a narrow screen", async () => {
  const hostile = `<img src=x onerror=alert(1)>${"W".repeat(60)}`;
  const book = {
    title: hostile,
    start: "__proto__",
    equipment: [hostile],
    skills: { [hostile]: 50 },
    pages: {
      ["__proto__"]: { text: hostile, choices: [{ text: hostile, goto: hostile }] },
      [hostile]: { text: hostile, win: true },
    },
  };
  const narrow = { viewport: { width: 375, height: 740 }, colorScheme: "dark" };
  const page = await visitWith("odd.json", JSON.stringify(book), narrow);
  const map = panel(page, "The map").getByRole("img");
  await expect
    .poll(() => map.evaluate((image) => image.naturalWidth), { timeout: 20_000 })
    .toBeGreaterThan(375);
  await button(page, "Close up").click();
  expect((await map.boundingBox()).width).toBeGreaterThan(375);
  await button(passage(page), hostile).click();
  await textOf(passage(page)).toContain(`${hostile}\n\nThe end. You won.`);
  expect(await page.locator("main img").count()).toBe(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a large map is drawn only when asked for", async () => {
  const pages = Array.from(
    { length: 70 },
    (_, at) => `${at}: { text: On, choices: [{ goto: ${at + 1} }] }`,
  );
  const page = await visitWith("long.yaml", [...pages, "70: { text: Out }"].join("\n"));
  const map = panel(page, "The map");
  await textOf(map).toContain("71 pages");
  expect(await map.getByRole("img").count()).toBe(0);
  await button(map, "Show it here").press("Enter");
  await map.getByRole("img").waitFor();
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("Map, scrollable");
});

test("it speaks Portuguese", async () => {
  const page = await visitWith("cellar.yaml", CELLAR, { locale: "pt-BR" });
  await textOf(passage(page)).toContain("Custa mais Sorte do que você tem.");
  await button(page, "Go down").click();
  await button(page, "Stealth: 60% de sucesso").click();
  await textOf(panel(page, "Histórico")).toMatch(/Stealth: tirou \d+, precisando de 60/);
  await textOf(panel(page, "Como termina")).toMatch(/Vitória ao acaso\s+30,0%/);
});
