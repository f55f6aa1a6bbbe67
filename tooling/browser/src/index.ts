import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Browser, chromium } from "playwright-core";
import sirv from "sirv";
import which from "which";

/** The site is served from a subfolder, as on a project page, so an absolute link would fail. */
const SUBFOLDER = "/games/demo";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"];

/** A built site on loopback, and a browser to visit it with. */
export interface Site {
  readonly url: string;
  readonly browser: Browser;
  close(): Promise<void>;
}

function findChromium(): string {
  const onPath = BROWSER_NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  const path = process.env.CHROMIUM_PATH || onPath;
  if (!path) throw new Error("Found no Chromium. Put it on the PATH, or set CHROMIUM_PATH.");
  return path;
}

/** Serves a folder as a plain static server would, and starts a headless Chromium. */
export async function openSite(folder: string): Promise<Site> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const serveFile = sirv(folder);
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUBFOLDER}/`)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url.slice(SUBFOLDER.length);
    serveFile(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}${SUBFOLDER}/`,
    browser,
    async close() {
      await browser.close();
      server.close();
    },
  };
}
