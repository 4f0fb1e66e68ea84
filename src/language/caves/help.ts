import type { Cave } from "../../rules/caves/cave.ts";
import { heading, helpLine, type Passage, prose } from "../passage.ts";

export const helpWithCave = ({ monster, thief }: Cave): Passage[] => [
  heading("Hunt by smell"),
  helpLine("north", "or `n`, `e`, `s`, `w`"),
  helpLine("run east", "follow a tunnel, picking up what you pass; also `r e`"),
  helpLine("back", "return to the nearest unexplored passage"),
  helpLine("shoot east 2", "the distance counts caves, and not tunnels"),
  helpLine("pick arrow", "or `pick treasure`, or `pick all`"),
  helpLine("look", "see where you are again"),
  prose(
    `A faint smell means one ${monster.name} two steps away. A strong one means one next door, or several within two steps. `,
    `An arrow follows a tunnel's bends, crosses a cave only straight on, and hits only at the exact distance. It takes ${monster.hits} to kill.`,
    thief > 0 ? " Walking into walls attracts a thief." : "",
  ),
];
