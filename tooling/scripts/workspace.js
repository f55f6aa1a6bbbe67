// Backs every root script. `pnpm exec` installs the workspace first whenever it is out of date.
import { existsSync } from "node:fs";
import { pnpm, root, runScript } from "./run.js";

const PUBLISHED = ["--filter=./packages/*", "--filter=@oddsmith/cli"];
const SOURCES = ["packages/*/src", "packages/internal/*/src", "apps/*/src"];
const EXAMPLES = ["dungeon", "season"];

function turbo(...args) {
  pnpm(["exec", "turbo", "run", ...args]);
}

function buildQuietly(...workspaces) {
  if (!existsSync(new URL("packages/gamebook-agent/dist", root))) {
    console.error("Installing and building. The first time takes a minute or two.");
  }
  const filters = workspaces.map((name) => `--filter=${name}`);
  pnpm(["exec", "turbo", "run", "build", "--output-logs=errors-only", ...filters], { quiet: true });
}

const tasks = {
  start(args) {
    buildQuietly("@oddsmith/cli");
    return runScript("apps/cli/dist/main.js", args);
  },
  web(args) {
    buildQuietly("@oddsmith/web");
    pnpm(["--filter=@oddsmith/web", "exec", "vite", "preview", ...args]);
  },
  example([name, ...args]) {
    if (!EXAMPLES.includes(name)) {
      console.error(`Name an example: ${EXAMPLES.join(" or ")}.`);
      process.exit(2);
    }
    buildQuietly("@oddsmith/examples");
    return runScript(`apps/examples/dist/${name}.js`, args);
  },
  test: (args) => turbo("test", ...args),
  "test:browser": (args) => turbo("test:browser", ...args),
  "test:package"() {
    tasks.pack();
    pnpm(["exec", "knip"]);
    pnpm(["--filter=@oddsmith/release", "run", "test:package"]);
  },
  "test:release"() {
    tasks["test:package"]();
    pnpm(["--filter=@oddsmith/release", "run", "test:install"]);
  },
  bench(args) {
    buildQuietly("@oddsmith/benchmarks", "@oddsmith/cli", "@oddsmith/web");
    return runScript("tooling/benchmarks/dist/main.js", args);
  },
  lint(args) {
    pnpm(["exec", "biome", "check", "--error-on-warnings", ...args]);
    pnpm(["exec", "depcruise", ...SOURCES]);
  },
  format: (args) => pnpm(["exec", "biome", "check", "--write", ...args]),
  typecheck: (args) => turbo("typecheck", ...args),
  build: (args) => turbo("build", ...args),
  pack() {
    buildQuietly("@oddsmith/cli");
    // The build is fresh, so each package's `prepack` would only repeat it.
    const options = ["--pack-destination=packed", "--config.ignore-scripts=true"];
    pnpm([...PUBLISHED, "pack", ...options], { quiet: true });
    console.log("The packages are in packed/.");
  },
  changeset: (args) => pnpm(["exec", "changeset", ...args]),
  async release(args) {
    buildQuietly("@oddsmith/cli");
    const repository = process.env.RELEASE_REPOSITORY;
    if (repository) await runScript("tooling/release/stamp-repository.js", [repository]);
    tasks.changeset(["publish", ...args]);
  },
  pnpm: (args) => pnpm(args),
  // npm runs this to install the repository from a git URL. pnpm runs it on every install.
  prepare() {
    if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) buildQuietly("@oddsmith/cli");
  },
};

const [task, ...args] = process.argv.slice(2);
await tasks[task](args);
