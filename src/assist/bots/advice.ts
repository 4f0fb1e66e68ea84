import type { Command } from "../../engine/step.ts";

/** What a skilled player would do next, and why. */
export interface Advice {
  command: Command;
  reason: string;
  /** There is nothing better to do than to train, which may be because the game is lost. */
  isAimless?: boolean;
}
