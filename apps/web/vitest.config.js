import shared from "@oddsmith/config/vitest";

// Results come from workers, which a busy machine keeps waiting. No test measures time.
export default {
  test: {
    ...shared.test,
    // Each file opens a browser as it loads site.ts, and closes it at its end.
    isolate: true,
    expect: { ...shared.test.expect, poll: { timeout: 60_000 } },
    testTimeout: 240_000,
  },
};
