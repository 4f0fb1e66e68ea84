import { BaseSequencer } from "vitest/node";

/** A long file that began last would leave the other cores idle. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => /test\/(?:check|games|prover|studio|web)\//.test(moduleId);
    return files.toSorted((a, b) => isLong(b) - isLong(a));
  }
}

export default {
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
    // A busy machine may take far longer than the default of a second.
    expect: { poll: { timeout: 15_000 } },
    // The default leaves a core idle, which on a small machine is half of it.
    maxWorkers: "100%",
    sequence: { sequencer: LongestFirst },
    globalSetup: "scripts/chromium.js",
  },
};
