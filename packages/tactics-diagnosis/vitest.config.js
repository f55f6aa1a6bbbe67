import shared from "@oddsmith/config/vitest";

// No test changes a module, and loading the source once takes a third off the run.
export default { test: { ...shared.test, isolate: false } };
