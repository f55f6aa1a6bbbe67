import { fileURLToPath } from "node:url";
import { openSite } from "@oddsmith/browser";
import axe from "axe-core";
import { afterAll, expect, onTestFinished } from "vitest";

const site = await openSite(fileURLToPath(new URL("../dist", import.meta.url)));
afterAll(() => site.close());

/**
 * Opens an address of the built site, such as `#/rooms`, in a new browser profile. The test fails
 * if the page logs an error or asks for anything outside the site.
 */
export async function visit(address, profile = {}) {
  const context = await site.browser.newContext({
    locale: "en-US",
    reducedMotion: "reduce",
    ...profile,
  });
  const faults = [];
  await context.route(
    (url) => !url.href.startsWith(site.url),
    (route) => {
      faults.push(`Outside request: ${route.request().url()}`);
      return route.abort();
    },
  );
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });

  const page = await context.newPage();
  await page.goto(new URL(address, site.url).href);
  await page.getByRole("heading", { level: 1 }).waitFor();
  return page;
}

/** What axe-core finds serious or critical on the page as it stands. */
export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** Polls a locator's text: `await textOf(locator).toContain("…")`. */
export function textOf(locator) {
  return expect.poll(() => locator.innerText(), { timeout: 20_000 });
}

export function panel(page, name) {
  return page.getByRole("region", { name, exact: true });
}

/** The text of the element that has the focus. */
export function focused(page) {
  return page.evaluate(() => document.activeElement.textContent);
}

/** Gives a file to the file button with this label. */
export function upload(page, label, name, content) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
  return page.getByLabel(label, { exact: true }).setInputFiles(file);
}
