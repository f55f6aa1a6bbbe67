import { type Browser, chromium, firefox } from "playwright-core";
import which from "which";

/** Firefox if `TEST_BROWSER` says so, and otherwise Chromium. */
export const isFirefox: boolean = process.env.TEST_BROWSER === "firefox";

function find(variable: string, names: readonly string[]): string {
  const onPath = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  const path = process.env[variable] || onPath;
  if (!path) throw new Error(`Found no ${names[0]}. Put it on the PATH, or set ${variable}.`);
  return path;
}

/** Starts a headless browser that saves downloads in a folder. */
export function launch(downloadsPath: string): Promise<Browser> {
  if (!isFirefox) {
    const names = ["chromium", "chromium-browser", "google-chrome", "chrome"];
    return chromium.launch({ downloadsPath, executablePath: find("CHROMIUM_PATH", names) });
  }
  // This channel drives a stock Firefox, over WebDriver BiDi. From 1.65 Playwright sends it
  // `emulation.setMediaFeaturesOverride`, which Firefox ESR 153 lacks, so Playwright stays at 1.64.
  const executablePath = find("FIREFOX_PATH", ["firefox", "firefox-esr"]);
  // The panel that a download opens would take the next key.
  const firefoxUserPrefs = { "browser.download.alwaysOpenPanel": false };
  return firefox.launch({
    downloadsPath,
    executablePath,
    firefoxUserPrefs,
    channel: "moz-firefox",
  });
}
