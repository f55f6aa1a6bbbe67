import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { statesOr, withProgress } from "../src/terminal/progress.js";

const written = [];

beforeEach(() => {
  written.length = 0;
  vi.useFakeTimers({ toFake: ["performance"] });
  vi.spyOn(process.stderr, "write").mockImplementation((text) => written.push(text) > 0);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

it("keeps quiet for two seconds, and then counts in the caller's unit", () => {
  withProgress((onProgress) => {
    onProgress({ phase: "reading", done: 1 });
    vi.advanceTimersByTime(2000);
    onProgress({ phase: "reading", done: 1500, total: 33_000 });
  }, "players");
  expect(written).toEqual(["Still reading: 1,500 of 33,000 players. Ctrl-C cancels.\n"]);
});

it("follows work that waits, and leaves Ctrl-C to it", async () => {
  const listener = () => {};
  process.on("SIGINT", listener);
  const listeners = await withProgress(async (onProgress) => {
    await Promise.resolve();
    vi.advanceTimersByTime(2000);
    onProgress({ phase: "sampling", done: 3 });
    return process.listeners("SIGINT");
  }, statesOr("fights"));
  process.off("SIGINT", listener);
  expect(listeners).toContain(listener);
  expect(written).toEqual(["Still sampling: 3 fights. Ctrl-C cancels.\n"]);
});

it("gives a log few lines, and lets Ctrl-C end work that never waits", () => {
  const listener = () => {};
  process.once("SIGINT", listener);
  const isListening = () => process.listeners("SIGINT").includes(listener);
  const listening = withProgress((onProgress) =>
    [1, 2, 7, 4].map((seconds) => {
      vi.advanceTimersByTime(seconds * 1000);
      onProgress({ phase: "solving", done: seconds, total: null });
      return isListening();
    }),
  );
  expect([...listening, isListening()]).toEqual([true, false, false, false, true]);
  process.off("SIGINT", listener);
  expect(written.map((line) => /\d+ states/.exec(line)[0])).toEqual(["2 states", "4 states"]);
});
