// No click, link, import, reload or second tab destroys what a visitor made.

import { describe, expect, test } from "vitest";
import {
  accessibilityFaults,
  button,
  centerOf,
  clickAgain,
  download,
  editor,
  group,
  labelAt,
  panel,
  returnTo,
  rewrite,
  stored,
  textOf,
  token,
  type,
  upload,
  visit,
  visitBook,
} from "./site.js";
import { CELLAR } from "./stories.js";

const bar = (page) => panel(page, "Your work");
const link = (page, name) => page.getByRole("navigation").getByRole("link", { name });
const shown = (field) => expect.poll(() => field.inputValue());
const roles = (page) => page.locator(".tactics-role").allTextContents();

/** The address, once it holds the page's document. */
async function linkOf(page) {
  await page.waitForFunction(() => location.hash.includes("setup="));
  return page.evaluate(() => location.href);
}

async function restoreLatest(page) {
  await button(page, "Earlier versions").click();
  await button(page, "Restore").first().click();
}

async function secondTab(page, address = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

async function importSquad(page, content) {
  await button(page, "Import squad").click();
  await upload(page, "Choose a file", "squad.txt", content);
  await button(page, "Use this squad").click();
}

const FIELDS = {
  Combat: { of: (page) => group(page, "Tank").getByLabel("DEF"), was: "20" },
  Rooms: { of: (page) => group(page, "fly").getByLabel("Guaranteed"), was: "0" },
};

describe.each(Object.entries(FIELDS))("%s", (name, { of: field, was }) => {
  const address = `#/${name.toLowerCase()}`;

  test("an edit outlives another page, its own link and a reload, and can be undone", async () => {
    const page = await visit(address);
    await type(field(page), "3");
    await link(page, "Book").click();
    await page.getByRole("article").waitFor();
    await link(page, name).click();
    await shown(field(page)).toBe("3");

    await button(page, "Undo edit").click();
    await shown(field(page)).toBe(was);
    await page.keyboard.press("ControlOrMeta+Shift+z");
    await linkOf(page);
    await link(page, name).click();
    await shown(field(page)).toBe("3");

    await type(field(page), "2");
    await page.reload();
    await shown(field(page)).toBe("2");
  });

  test("someone's link leaves the visitor's own work alone, and sets it aside at an edit", async () => {
    const friend = await visit(address);
    await type(field(friend), "1");
    const shared = await linkOf(friend);
    const page = await visit(address);
    await type(field(page), "3");
    await stored(page, name.toLowerCase());

    const tab = await secondTab(page, shared);
    await shown(field(tab)).toBe("1");
    await textOf(bar(tab)).toContain("This came from a link");
    await shown(field(page)).toBe("3");

    await type(field(tab), "2");
    await tab.reload();
    await shown(field(tab)).toBe("2");
    await restoreLatest(tab);
    await shown(field(tab)).toBe("3");
  });

  test("text that does not load is kept too", async () => {
    const page = await visit(address);
    await rewrite(page, "half: [a thought");
    await page.reload();
    await textOf(editor(page)).toBe("half: [a thought");
  });
});

test("the undo bar covers nothing until there is something to undo", async () => {
  const page = await visit("#/rooms");
  const isInSight = () =>
    bar(page).evaluate((element) => element.getBoundingClientRect().top < innerHeight);
  const field = FIELDS.Rooms.of(page);
  await field.waitFor();
  expect(await isInSight()).toBe(false);
  await type(field, "1");
  await expect.poll(isInSight).toBe(true);
});

test("an example table sets the visitor's aside, beyond a reload", async () => {
  const page = await visit("#/rooms");
  await type(FIELDS.Rooms.of(page), "3");
  await button(page, "Classic").click();
  await shown(FIELDS.Rooms.of(page)).toBe("0");
  await textOf(bar(page)).toContain("table.yaml is kept");
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.reload();
  await restoreLatest(page);
  await shown(FIELDS.Rooms.of(page)).toBe("3");
});

test("a double click removes one hero, who can be brought back", async () => {
  const page = await visit("#/combat");
  const heroes = () =>
    page.locator(".combat-member").evaluateAll((rows) => rows.map((row) => row.ariaLabel));
  await button(page, "Remove Rogue").hover();
  const point = await centerOf(button(page, "Remove Rogue"));
  await page.mouse.click(point.x, point.y);
  await clickAgain(page, point);
  expect(await heroes()).toEqual(["Tank", "Healer", "Mage"]);
  await button(page, "Undo edit").click();
  expect(await heroes()).toEqual(["Tank", "Rogue", "Healer", "Mage"]);
});

test("an unsaved tactic outlives another page, a reload, a club and a cleared slot", async () => {
  const page = await visit("#/tactics");
  await button(page, "Export").click();
  const club = await download(page, "club.json");
  await page.keyboard.press("Escape");
  await page.getByLabel("Role", { exact: true }).selectOption("mezzala");
  await link(page, "Rooms").click();
  await link(page, "Tactics").click();
  await labelAt(page, "CM").toContain("Mezzala");
  await page.reload();
  await labelAt(page, "CM").toContain("Mezzala");

  await upload(page, "Open club", "club.json", club);
  await labelAt(page, "CM").toContain("Playmaker");
  await page.reload();
  await restoreLatest(page);
  await labelAt(page, "CM").toContain("Mezzala");

  await button(page, "Clear slot").click();
  await button(page, "1 · Empty").waitFor();
  await button(page, "Undo edit").click();
  await button(page, "Discard").click();
  await labelAt(page, "CM").toContain("Playmaker");
});

test("a squad overwrites no line-up of the club", async () => {
  const page = await visit("#/tactics");
  await token(page, "LW").click();
  await page.getByLabel("Position", { exact: true }).selectOption("ST");
  await button(page, "Save", true).click();
  await button(page, "Export").click();
  const [club, squad] = [await download(page, "club.json"), await download(page, "squad.json")];

  const other = await visit("#/tactics");
  await upload(other, "Open club", "club.json", club);
  await labelAt(other, "ST").toContain("Kenji Morisaka");
  await importSquad(other, squad);
  await button(other, "Put it back").waitFor();
  await other.getByText("Saved", { exact: true }).waitFor();
  await labelAt(other, "ST").toContain("Kenji Morisaka");

  await importSquad(other, "name,position,pace\nAna,ST,80");
  await labelAt(other, "ST").toContain("Ana");
  expect((await stored(other, "tactics")).club).toEqual(JSON.parse(club));
});

test("roles follow a new formation, and a squad's own line-up", async () => {
  const page = await visit("#/tactics");
  const before = await roles(page);
  await page.getByLabel("Formation").selectOption("4-2-3-1");
  expect((await roles(page)).toSorted()).toEqual(before.toSorted());
  await page.getByLabel("Formation").selectOption("5-4-1");
  await page.getByLabel("Formation").selectOption("4-3-3");
  expect((await roles(page)).toSorted()).toEqual(before.toSorted());

  await importSquad(page, "name,position,slot,pace\nAna,ST,LST,80\nBia,LM,LM,70");
  await labelAt(page, "LST").toBe("LST Ana Pressing forward");
  await labelAt(page, "LM").toBe("LM Bia Inside forward");
});

test("an author's book outlives a file, the sample and a reload", async () => {
  const page = await visitBook("cellar.yaml", CELLAR);
  await rewrite(page, CELLAR.replace("knocking", "singing"));
  await upload(page, "Open a book", "other.yaml", "1: { text: Elsewhere. }");
  await textOf(page.getByRole("article")).toContain("Elsewhere");
  await button(page, "New book").click();
  await button(page, "The Last Post").click();
  await textOf(bar(page)).toContain("other.yaml is kept");
  await page.reload();

  await button(page, "Earlier versions").click();
  const versions = page.getByRole("dialog").getByRole("listitem");
  page.once("dialog", (question) => question.accept());
  await button(versions.filter({ hasText: "other.yaml" }), "Delete").click();
  await button(versions, "Restore").click();
  await textOf(page.getByRole("article")).toContain("Something is singing");
});

test("two tabs follow each other, and text typed in both at once is all kept", async () => {
  const page = await visitBook("cellar.yaml", CELLAR);
  const tab = await secondTab(page);
  await rewrite(page, `# first\n${CELLAR}`);
  await textOf(editor(tab)).toContain("# first");

  // Each tab's write waits on a timer, so both edits are made before either is stored.
  for (const [each, word] of [
    [page, "left"],
    [tab, "right"],
  ]) {
    await editor(each).press("ControlOrMeta+Home");
    await each.evaluate(() => {
      window.setTimeout = () => 0;
    });
    await each.keyboard.insertText(`# ${word}\n`);
  }
  for (const each of [page, tab]) await stored(each, "book");
  await textOf(bar(tab)).toContain("Two tabs edited this at once");
  await textOf(editor(page)).toContain("# right");
  await page.reload();
  await restoreLatest(page);
  await textOf(editor(page)).toContain("# left");
});

test("full storage is said in sight, and the text can still be had", async () => {
  const page = await visitBook("cellar.yaml", CELLAR, { viewport: { width: 375, height: 740 } });
  await editor(page).waitFor();
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await rewrite(page, `# ${"long ".repeat(100)}\n${CELLAR}`);
  const warning = bar(page).getByRole("alert");
  await textOf(warning).toContain("not storing your work");
  const { y, height } = await warning.boundingBox();
  expect([y > 0, y + height < 740]).toEqual([true, true]);
  expect(await download(warning, "Download")).toContain("long long");

  await page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith("filler")) delete localStorage[key];
  });
  expect(JSON.stringify(await stored(page, "book"))).toContain("long long");
  await warning.waitFor({ state: "detached" });
});

test.each(["combat", "rooms", "tactics", "book"])(
  "a damaged stored %s is set aside",
  async (name) => {
    const page = await returnTo(`#/${name}`, { [`oddsmith/${name}`]: '{"format":' });
    await textOf(page.getByRole("alert")).toContain("could not be opened");
    await button(page, "Earlier versions").click();
    await button(page, "Restore").click();
    await textOf(page.getByRole("dialog")).toContain("That version could not be opened");
    expect(await download(page.getByRole("dialog"), "Download")).toBe('{"format":');
  },
);
