// Backs every root script. `pnpm exec` installs the workspace first whenever it is out of date.
import { ASIDE, node, pnpm } from "./run.js";

const PUBLISHED = ["--filter=./packages/*", "--filter=@oddsmith/cli"];

function buildQuietly(...workspaces) {
  const filters = workspaces.map((name) => `--filter=${name}`);
  pnpm(["exec", "turbo", "run", "build", "--output-logs=errors-only", ...filters], ASIDE);
}

const tasks = {
  start(args) {
    buildQuietly("@oddsmith/cli");
    // Ctrl-C reaches the program too; wait for it to save and to choose the exit status.
    process.on("SIGINT", () => {});
    node("apps/cli/dist/main.js", args);
  },
  bench(args) {
    buildQuietly("@oddsmith/benchmarks", "@oddsmith/web");
    node("tooling/benchmarks/dist/main.js", args);
  },
  web(args) {
    buildQuietly("@oddsmith/web");
    pnpm(["--filter=@oddsmith/web", "exec", "vite", "preview", ...args]);
  },
  pack() {
    buildQuietly("@oddsmith/cli");
    pnpm([...PUBLISHED, "pack", "--pack-destination=packed", "--config.ignore-scripts=true"]);
  },
  "test:browser": (args) => pnpm(["exec", "turbo", "run", "test:browser", ...args]),
  build: (args) => pnpm(["exec", "turbo", "run", "build", ...args]),
  test: (args) => pnpm(["exec", "turbo", "run", "build", "test", ...args]),
  typecheck: (args) => pnpm(["exec", "turbo", "run", "typecheck", ...args]),
  lint: (args) => pnpm(["exec", "biome", "check", "--error-on-warnings", ...args]),
  format: (args) => pnpm(["exec", "biome", "check", "--write", ...args]),
  pnpm: (args) => pnpm(args),
};

const [task, ...args] = process.argv.slice(2);
tasks[task](args);
