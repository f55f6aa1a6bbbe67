import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

function run(name, ...args) {
  const program = fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url));
  return execFileSync(process.execPath, [program, ...args], { encoding: "utf8" });
}

it.each(["dungeon", "season"])("the %s prints what it always has", async (name) => {
  await expect(run(name)).toMatchFileSnapshot(`fixtures/${name}.txt`);
});

it.each(["2", "3", "moon"])("dungeon %s ends, with one ghoul a room at most", (seed) => {
  const log = run("dungeon", seed);
  expect(log).not.toBe(run("dungeon"));
  expect(log).not.toMatch(/ghoul,.*ghoul/);
  expect(log).toMatch(/The party (walks out|has fallen)\.\n$/);
});

it("the balance tests pass", () => {
  const cli = fileURLToPath(import.meta.resolve("@oddsmith/cli/dist/main.js"));
  const file = fileURLToPath(new URL("../balance/balance.yaml", import.meta.url));
  const output = execFileSync(process.execPath, [cli, "test", file], { encoding: "utf8" });
  expect(output).toContain("2 tests passed.");
});
