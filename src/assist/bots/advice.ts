import type { Command } from "../../engine/step.ts";

/** What a skilled player would do next, and why. */
export interface Advice {
  command: Command;
  reason: string;
}
