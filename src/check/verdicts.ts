import type { Tone } from "../language/passage.ts";
import type { Report } from "./report.ts";

/** Each verdict's exit status, and what it means in words. */
export const VERDICTS: Record<Report["verdict"], { exit: number; tone: Tone; meaning: string }> = {
  proved: { exit: 0, tone: "good", meaning: "Whatever a player does, the game can still be won." },
  "dead-end": { exit: 1, tone: "bad", meaning: "The game can be won, but a player can also throw it away." },
  unwinnable: { exit: 1, tone: "bad", meaning: "The game cannot be won." },
  fair: {
    exit: 0,
    tone: "good",
    meaning: "Each dungeon that was tried had a sure win, which a careful player found wherever that is promised.",
  },
  unfair: { exit: 1, tone: "bad", meaning: "A dungeon was found that takes luck to win." },
  undecided: { exit: 3, tone: "gold", meaning: "No dead end was found, but there may be one." },
};
