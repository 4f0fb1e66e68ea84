import { ARTICLES } from "../vocabulary.ts";

const FILLER = new Set(["at", "on", "to", "with", ",", ...ARTICLES]);
/** Other words for the first word of a command. */
export const SYNONYMS = new Map(
  Object.entries({
    attack: "hit fight strike kill stab punch bash kick smash",
    defend: "block guard dodge duck parry",
    flee: "run escape",
    cast: "use",
    drink: "use quaff eat",
    eat: "use drink",
    use: "throw",
    equip: "wear wield use",
    unequip: "remove",
    craft: "make brew cook",
    character: "stats sheet status c",
    inventory: "i inv pack items",
    journal: "quests j",
    bestiary: "v",
    look: "l",
    begin: "done start back",
    try: "retry",
  }).map(([word, others]) => [word, others.split(" ")]),
);

export const withoutFiller = (words: string[]): string[] => words.filter((word) => !FILLER.has(word));

/** How much of a phrase the typed words leave out, or undefined if one of them is not in it. */
export function slackIn(typed: string[], phrase: string[]): number | undefined {
  const left = [...phrase];
  let loose = 0;
  for (const [i, word] of typed.entries()) {
    const isStart = (each: string): boolean => (word.length > 2 && each.startsWith(word)) || `${each}s` === word;
    const exact = left.indexOf(word);
    const near = (): number => (i === 0 && SYNONYMS.get(left[0] ?? "")?.includes(word) ? 0 : left.findIndex(isStart));
    const at = exact >= 0 ? exact : near();
    if (at < 0) return undefined;
    if (exact < 0) loose += 0.25;
    left.splice(at, 1);
  }
  return typed.length > 0 ? left.length + loose : undefined;
}
