// Long checks use the build, in which the prover runs much faster than it does under the test runner's module loader.
import { createRequire } from "node:module";

export const { check } = createRequire(import.meta.url)("../../dist/index.js");
