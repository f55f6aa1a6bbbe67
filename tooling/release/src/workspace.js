import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** The published libraries, by folder name. */
export const LIBRARIES = [
  "combat-ai",
  "room-spawner",
  "tactics-familiarity",
  "tactics-diagnosis",
  "gamebook-agent",
];

export const PUBLISHED = [...LIBRARIES, "cli"];

export function folderOf(name) {
  return join(ROOT, name === "cli" ? "apps" : "packages", name);
}

export function manifestOf(name) {
  return JSON.parse(readFileSync(join(folderOf(name), "package.json"), "utf8"));
}

/** The subpath of the build for a script tag. It is there to be found and copied, not imported. */
export const SCRIPT_BUILD = "./dist/global.js";

/** A library's code entries: what a user imports, and the built file behind it. */
export function entriesOf(name) {
  return Object.entries(manifestOf(name).exports)
    .filter(([subpath, file]) => file.endsWith(".js") && subpath !== SCRIPT_BUILD)
    .map(([subpath, file]) => ({
      specifier: `@oddsmith/${name}${subpath.slice(1)}`,
      file: join(folderOf(name), file),
    }));
}

/** Where `npm run pack` leaves a package. */
export function tarballOf(name) {
  return join(ROOT, "packed", `oddsmith-${name}-${manifestOf(name).version}.tgz`);
}
