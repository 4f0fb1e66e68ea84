import type { Action } from "../rules/world/world.ts";
import type { Turn } from "./turn.ts";

/** What came of a command. After a refusal, the last event says why. */
export type Played = "turn" | "free" | "refused";

export interface RuleSet {
  /** The commands worth trying now. Some may be refused. */
  offers(turn: Turn, withSecrets: boolean): Action[];
  play(turn: Turn, command: Action): Played;
}

export function notOnOffer(turn: Turn): Played {
  turn.tell({ type: "refused", reason: turn.status === "playing" ? "not on offer" : "game over" });
  return "refused";
}
