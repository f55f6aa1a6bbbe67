import shared from "@oddsmith/config/vitest";

// Results come from workers, which a busy machine keeps waiting. No test measures time.
export default {
  test: {
    ...shared.test,
    expect: { ...shared.test.expect, poll: { timeout: 60_000 } },
    testTimeout: 240_000,
  },
};
