export default {
  test: {
    include: ["test/**/*.test.ts"],
    // No test changes a module, so each worker loads the source once, and keeps its compiled code.
    isolate: false,
    // Node loads built packages itself, which is faster to start and to run.
    server: { deps: { external: [/\/dist\//] } },
    expect: { requireAssertions: true },
    // No test measures time. This only stops a hang, so it is generous to busy machines.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
};
