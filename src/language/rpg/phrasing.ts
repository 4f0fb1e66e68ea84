import { wordsOf } from "../../core/words.ts";
import type { Command } from "../../engine/step.ts";
import { catalogueOf } from "../../rules/rpg/campaign/campaign.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { indexOf } from "../../rules/rpg/combat/rulebook.ts";
import { statName } from "./wording.ts";

/** A name with nothing in it that could break a command in two. */
export const typeable = (name: string): string =>
  wordsOf(name)
    .filter((word) => word !== "then")
    .join(" ");

const WORD = /[\p{L}\p{N}\p{M}\p{So}]+(?:['’-][\p{L}\p{N}\p{M}]+)*(?:(?<=s)['’])?(?:[,:](?= ))?/gu;

/** A name as a person would type it. It has the same `typeable` words. */
export const spoken = (name: string): string =>
  (name.toLowerCase().match(WORD) ?? []).filter((word) => typeable(word) !== "").join(" ");

/** A label without its closing note: "The Mill (levels 1 to 3)" is "The Mill". */
export const withoutNote = (label: string): string => label.replace(/(?<=\S)\s+\([^()]*\)$/, "");

/** A comma inside a command could be taken for the start of another. */
const called = (name: string): string => spoken(name).replaceAll(",", "");

const FIXED: Record<string, string> = {
  "spend_all wisely": "spend wisely",
  "spend_all random": "spend at random",
  sell_junk: "sell junk",
  "open pack": "inventory",
  "open points": "points",
  "open recipes": "recipes",
  "open sell": "sell",
  "open settings": "settings",
  "show map": "map",
  "show pack": "inventory",
  "show sheet": "character",
  "show journal": "journal",
  "show bestiary": "bestiary",
  "show everything": "look",
  "adjust tips": "reset tips",
  "adjust brief": "brief battle text",
  "adjust full": "full battle text",
  retry: "try again",
};

/** One of the hero's commands, as it can be typed. */
export function heroPhrase(rpg: HeroContext, { verb, things, word }: Command): string {
  const { campaign, battle, hero } = rpg;
  const { combat } = campaign;
  const [id = ""] = things;
  const key = word === undefined ? verb : `${verb} ${word}`;
  if (Object.hasOwn(FIXED, key)) return FIXED[key] as string;
  const foe = (): string => called(rpg.arena().fighters[Number(word)]?.name ?? "");
  const spell = (): string => called(indexOf(combat).spells.get(id)?.name ?? id);
  switch (verb) {
    case "name":
      return `name ${word}`;
    case "become":
      return called(campaign.origins.find((origin) => origin.kind === hero.making && origin.id === id)?.name ?? id);
    case "learn":
      return `learn ${spell()}`;
    case "spend":
      return `spend ${things.map((stat, i) => `${word?.split(" ")[i]} ${called(statName(campaign, stat))}`).join(" ")}`;
    case "back":
      return hero.making === "points" ? "begin" : "back";
    case "stance":
      return `stance ${called(combat.stances?.list.find((stance) => stance.id === word)?.name ?? "")}`;
    case "attack":
    case "target":
      return word === undefined ? verb : `${verb} ${foe()}`;
  }
  const good = catalogueOf(campaign).goods.get(id);
  const at = battle && word !== undefined ? ` at ${foe()}` : "";
  if (verb === "cast") return `cast ${spell()}${at}`;
  if (good === undefined) return verb;
  const isSwallowed = good.use?.target === "self" && good.use.actions.every(({ kind }) => kind !== "summon");
  const swallowing = good.kind === "food" ? "eat" : "drink";
  const wording = { try: "use", consume: isSwallowed ? swallowing : "use" }[verb] ?? verb;
  return `${wording} ${called(good.name)}${at}`;
}
