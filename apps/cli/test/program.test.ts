import { expect, it } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { oddsmith } from "./run-cli.js";

it("prints its version and help", async () => {
  expect(await oddsmith(["--version"])).toMatchObject({
    status: 0,
    stdout: `${manifest.version}\n`,
  });
  expect((await oddsmith(["--help"])).stdout).toMatch(/combat.*rooms.*tactics.*book/s);
});

it("refuses an unknown option with status 2", async () => {
  const { status, stderr } = await oddsmith(["--jsno"]);
  expect(status).toBe(2);
  expect(stderr).toContain("unknown option '--jsno'");
});

it("suggests the command that was meant", async () => {
  const { status, stderr } = await oddsmith(["combta"]);
  expect(status).toBe(2);
  expect(stderr).toContain("Did you mean combat?");
});
