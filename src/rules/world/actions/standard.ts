import { refuse } from "../effects.ts";
import { type Action, isChoice } from "../world.ts";
import type { Behaviour } from "./attempt.ts";
import { enter, go } from "./going.ts";
import { drop, eat, put, remove, take, wear } from "./handling.ts";
import { address, examine, idle, inventory, look, read, search, talk } from "./noticing.ts";
import { close, lock, open, switchOff, switchOn, unlock, use } from "./working.ts";

/** Each standard verb's behaviour, and the numbers of things that it applies to. */
const STANDARD = new Map<string, [Behaviour, ...number[]]>([
  ["go", [go, 0]],
  ["enter", [enter, 1]],
  ["take", [take, 1]],
  ["drop", [drop, 1]],
  ["put", [put, 2]],
  ["wear", [wear, 1]],
  ["remove", [remove, 1]],
  ["eat", [eat, 1]],
  ["open", [open, 1]],
  ["close", [close, 1]],
  ["lock", [lock, 1, 2]],
  ["unlock", [unlock, 1, 2]],
  ["switch_on", [switchOn, 1]],
  ["switch_off", [switchOff, 1]],
  ["use", [use, 1, 2]],
  ["look", [look, 0]],
  ["inventory", [inventory, 0]],
  ["examine", [examine, 1]],
  ["read", [read, 1]],
  ["search", [search, 1]],
  ["talk", [talk, 1]],
  ["ask", [address, 1, 2]],
  ["give", [address, 2]],
  ["show", [address, 2]],
]);

const notOnOffer: Behaviour = () => [refuse("not on offer")];

export function behaviourOf(action: Action): Behaviour {
  const { verb, things } = action;
  if (isChoice(action)) return notOnOffer;
  const standard = STANDARD.get(verb);
  return standard?.includes(things.length, 1) ? standard[0] : idle;
}

/** Looking about and taking stock cost no time. */
export const takesTurn = ({ verb }: Action): boolean => verb !== "look" && verb !== "inventory";

/** Only these behaviours look at the room's exits, and no other action implies them. */
export const dependsOnRoom = ({ verb, things }: Action): boolean =>
  verb === "go" || verb === "enter" || (verb === "use" && things.length === 1);
