import type { Finding } from "../assist/wording.ts";

/** Commands that were typed into the real game. */
export interface Replay {
  commands: string[];
  /** The seed that they need, in a game that has chance in it. */
  seed?: string;
  /** How many fights no bot could win. They were taken as won, and their commands are left out. */
  fightsGranted?: number;
}

/** One dead end. The last of its commands throws the game away, and `file` and `line` are where that is written. */
export interface DeadEnd extends Replay {
  lost: string;
  file: string;
  line: number;
  /** The author has marked it as `fatal`. */
  meant: boolean;
  reasons: Finding[];
}

/** One `win` or `lose` in the game's files. */
export interface Ending {
  file: string;
  line: number;
  status: "won" | "lost";
  /** Its first few words. */
  text: string;
  /** Null if no way to it was found. */
  walkthrough: string[] | null;
  seed?: string;
  /** It has been shown that there is no way to it. */
  isImpossible?: boolean;
}

export interface Report {
  /** `fair` and `unfair` are for a game that is one cave, which can be lost by design. */
  verdict: "proved" | "dead-end" | "unwinnable" | "undecided" | "fair" | "unfair";
  /** The commands of a win, if one was found. */
  walkthrough: string[] | null;
  /** The commands of the first of `traps`. */
  trap: string[] | null;
  /** Each different dead end that was found, with the accidental ones first. */
  traps: DeadEnd[];
  endings: Ending[];
  /** What a run that is `undecided`, or that found only dead ends that are meant, did establish. */
  shown: string[];
  /** What a proof took for granted. */
  assumes: string[];
  /** The seed for the walkthrough and the trap, in a game that has chance in it. */
  seed?: string;
  /** How many fights in the walkthrough were taken as won. */
  fightsGranted?: number;
  seedsChecked?: number;
  /** `exact` if every state was visited. */
  method?: "exact" | "structural";
  trapIsShortest?: boolean;
  /** Why the verdict is `undecided`. With `methods`, more time would not help. */
  ranOutOf?: "time" | "memory" | "methods";
  /** What the trap loses, why the game cannot be won, or what stands in the way of a verdict. */
  reasons: Finding[];
  /** What is wrong whatever the verdict: gold from nothing, or a quest that cannot be finished. */
  faults: Finding[];
  /** Rooms that cannot be reached, things that cannot be had, and rules that can never fire. */
  warnings: Finding[];
}

export interface CheckOptions {
  seconds?: number;
  /** Called now and then during a long check. */
  onProgress?(phase: string, seconds: number): void;
  /** Called with each dead end, as soon as it has been replayed. */
  onDeadEnd?(deadEnd: DeadEnd, isShortest: boolean): void;
}
