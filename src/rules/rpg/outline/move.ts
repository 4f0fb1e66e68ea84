import type { Effect } from "../../world/effects.ts";
import type { OutlinedMove } from "../../world/outline.ts";

export const heroMove = (verb: string, things: string[], effects: Effect[]): OutlinedMove => ({
  action: { rules: "hero", verb, things },
  effects,
});
