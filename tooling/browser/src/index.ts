import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import sirv from "sirv";
import { launch } from "./launch.js";

export { isFirefox } from "./launch.js";

/** The site is served from a subfolder, as on a project page, so an absolute link would fail. */
const SUBFOLDER = "/games/demo";

/** A built site on loopback, and a browser to visit it with. */
export interface Site {
  readonly url: string;
  readonly browser: Browser;
  /** The folder that it saves files in. */
  readonly downloads: string;
  close(): Promise<void>;
}

/** Serves a folder as a plain static server would, and starts a headless browser. */
export async function openSite(folder: string): Promise<Site> {
  const downloads = await mkdtemp(join(tmpdir(), "oddsmith-downloads-"));
  const browser = await launch(downloads);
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
    downloads,
    async close() {
      await browser.close();
      server.close();
      await rm(downloads, { recursive: true, force: true });
    },
  };
}
