export default {
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
    // A busy machine may take far longer than the default of a second.
    expect: { poll: { timeout: 15_000 } },
    // The default leaves a core idle, which on a small machine is half of it.
    maxWorkers: "100%",
    globalSetup: "scripts/chromium.js",
  },
};
