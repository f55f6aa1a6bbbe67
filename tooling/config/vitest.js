export default {
  test: {
    include: ["test/**/*.test.ts"],
    expect: { requireAssertions: true },
    // No test measures time. This only stops a hang, so it is generous to busy machines.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
};
