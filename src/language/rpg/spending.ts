import { heroCommand } from "../../engine/command.ts";
import { questionFor } from "../../rules/rpg/campaign/commands.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { answer, commands, type Reading } from "../reading.ts";
import { typeable } from "./phrasing.ts";

/** `spend 3 attack, 2 haste`, or `attack 3` on the screen for it. */
export function readSpending(rpg: HeroContext, words: string[]): Reading | undefined {
  const isOpen = questionFor(rpg) === "points" || rpg.hero.screens.at(-1)?.kind === "points";
  if (words[0] !== "spend" && !isOpen) return undefined;
  let rest = ` ${words.join(" ")} `;
  const named = rpg.campaign.combat.stats
    .filter(({ perPoint }) => perPoint > 0)
    .flatMap(({ id, name }) => [typeable(name), typeable(id)].map((wording) => ({ id, wording })))
    .sort((a, b) => b.wording.length - a.wording.length)
    .flatMap(({ id, wording }) => {
      const at = rest.indexOf(` ${wording} `);
      rest = rest.replace(` ${wording} `, " ".repeat(wording.length + 2));
      return at < 0 ? [] : [{ id, wording, at }];
    })
    .sort((a, b) => a.at - b.at);
  if (named.length === 0) return undefined;
  const counts = rest.match(/-?\d+/g) ?? named.map(() => "1");
  const stats = named.map(({ id }) => id);
  return counts.length === stats.length
    ? commands(heroCommand("spend", stats, counts.join(" ")))
    : answer(`Give a number for each, as in \`spend ${named.map(({ wording }) => `1 ${wording}`).join(", ")}\`.`);
}
