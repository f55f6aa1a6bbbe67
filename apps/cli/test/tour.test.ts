import { expect, it } from "vitest";
import { oddsmith, oddsmithJson } from "./run-cli.js";

const PACKAGES = [
  "combat-ai",
  "room-spawner",
  "tactics-familiarity",
  "tactics-diagnosis",
  "gamebook-agent",
];

it("shows every package in two screens, the same way for the same seed", async () => {
  const [tour, again, other] = await Promise.all([
    oddsmith([]),
    oddsmith(["--seed", "1"]),
    oddsmith(["--seed", "moon"]),
  ]);
  expect(tour).toMatchObject({ status: 0, stderr: "", stdout: again.stdout });
  expect(other.stdout.replace("moon", "1")).not.toBe(tour.stdout);

  const lines = tour.stdout.trimEnd().split("\n");
  expect(lines.length).toBeLessThanOrEqual(48);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
  expect(tour.stdout).toMatch(new RegExp(PACKAGES.join(".*"), "s"));
});

it("names commands to try next that work", async () => {
  const { stdout } = await oddsmith([]);
  const commands = [...stdout.matchAll(/Try: oddsmith (.+)/g)].map(([, args]) => args.split(" "));
  expect(commands).toHaveLength(PACKAGES.length);
  for (const args of commands) expect(await oddsmith(args)).toMatchObject({ status: 0 });
});

it("gives its figures as JSON", async () => {
  expect(Object.keys(await oddsmithJson([]))).toEqual(["seed", ...PACKAGES]);
});
