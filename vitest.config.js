export default {
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
    // The default leaves a core idle, which on a small machine is half of it.
    maxWorkers: "100%",
    globalSetup: "scripts/chromium.js",
  },
};
