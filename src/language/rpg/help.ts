import { heading, helpLine, type Passage } from "../passage.ts";

export const helpWithMenus = (): Passage[] => [
  heading("Choose what to do"),
  helpLine("1, 2, b …", "pick from the menu, or type what it says"),
  helpLine("cast SPELL at FOE", "in a fight; also `attack`, `defend`, `drink`, `flee`"),
  helpLine("inventory", "also `character`, `bestiary`, `equip`, `buy`, `sell`"),
  helpLine("look", "see the menu again"),
];
