import { memoised } from "../../../core/collections.ts";
import { type Expression, fact, operation, value } from "../../../core/expression.ts";

// What battles, items and quests leave behind is kept among the world's facts, where conditions can test it.

export const LEVEL = "player.level";
export const GOLD = "player.gold";
export const HERO_NAME = "player.name";
export const countFact = memoised((item) => `${item}.count`);
export const killsFact = memoised((enemyOrFamily) => `${enemyOrFamily}.kills`);
export const doneFact = (choiceOrQuest: string): string => `${choiceOrQuest}.done`;
export const takenFact = (quest: string): string => `${quest}.taken`;
export const foundFact = (location: string): string => `${location}.found`;

/** No tally goes above this. */
export const PLENTY = 1_000_000_000;

/** The fact that `gain` and `spend` change for this word, unless it is `xp`. */
export const tallyOf = (what: string): string => (what === "gold" ? GOLD : countFact(what));

export const atLeast = (tally: string, amount: number): Expression => operation(fact(tally), ">=", value(amount));
