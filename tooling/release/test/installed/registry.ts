import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { newProject } from "../outside.js";

// Installed only here: its hundreds of dependencies would slow every clone's first start.
const VERDACCIO = "verdaccio@6.8.0";

/** Starts a registry on loopback with no uplink. Its `npmrc` sends our scope, alone, to it. */
export async function startRegistry() {
  const { folder, install } = newProject();
  await install(VERDACCIO);
  const config = {
    storage: "storage",
    max_body_size: "50mb",
    uplinks: {},
    packages: { "@oddsmith/*": { access: "$all", publish: "$all" } },
    log: { level: "error" },
  };
  const configFile = join(folder, "config.yaml");
  writeFileSync(configFile, JSON.stringify(config));

  const { runServer } = createRequire(configFile)("verdaccio");
  const server = await runServer(configFile);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());

  const address = `//127.0.0.1:${server.address().port}/`;
  const url = `http:${address}`;
  return { url, npmrc: `@oddsmith:registry=${url}\n${address}:_authToken=rehearsal\n` };
}
