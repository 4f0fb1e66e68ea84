export default {
  test: { testTimeout: 120_000, hookTimeout: 120_000, isolate: false, globalSetup: "scripts/chromium.js" },
};
