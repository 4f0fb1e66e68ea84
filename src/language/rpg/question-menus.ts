import { valueIn } from "../../core/collections.ts";
import { counted } from "../../core/words.ts";
import { heroCommand } from "../../engine/command.ts";
import { catalogueOf, type HeroOrigin } from "../../rules/rpg/campaign/campaign.ts";
import type { questionFor } from "../../rules/rpg/campaign/commands.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { freePoints } from "../../rules/rpg/hero/growth.ts";
import { spellsOnOffer } from "../../rules/rpg/hero/hero.ts";
import { toned } from "../passage.ts";
import { BACK, type Entry, type Menu } from "./entries.ts";
import { dotted, manaPrice, statChanges } from "./wording.ts";

const TITLES = { race: "Choose your race", class: "Choose your class", trade: "Trade one strength for another?" };

export function questionMenu(rpg: HeroContext, question: NonNullable<ReturnType<typeof questionFor>>): Menu {
  const { campaign, hero } = rpg;
  if (question === "points") return pointsMenu(rpg);
  if (question === "name") {
    return {
      title: "What is your name?",
      remark: ["Type one, or take this."],
      entries: [{ label: campaign.heroName, icon: "quill-ink", command: heroCommand("name", [], campaign.heroName) }],
    };
  }
  if (question === "spell") {
    const arena = rpg.arena();
    const entries = spellsOnOffer(campaign, hero.build).map((id): Entry => {
      const { name, description = "", icon, cost, cooldown } = arena.spell(id);
      const detail = dotted([description !== "" && [description], cooldown > 0 && [`cooldown ${cooldown}`]]);
      return { label: name, icon, detail, price: manaPrice(cost), command: heroCommand("learn", [id]) };
    });
    return { title: "Choose a spell to learn", entries };
  }
  const entryFor = ({ id, name, description, icon, stats }: HeroOrigin): Entry => ({
    label: name,
    icon,
    detail: dotted([
      description !== undefined && [description],
      (question !== "class" || !description) &&
        statChanges(
          campaign,
          stats.filter(([, amount]) => amount !== 0),
        ),
    ]),
    command: heroCommand("become", [id]),
  });
  return { title: TITLES[question], entries: catalogueOf(campaign).origins.get(question)?.map(entryFor) ?? [] };
}

export function pointsMenu(rpg: HeroContext): Menu {
  const { campaign, hero } = rpg;
  const points = freePoints(campaign, hero.build);
  const fighter = rpg.arena().hero;

  const stats = campaign.combat.stats.filter(({ perPoint }) => perPoint > 0);
  const isNew = hero.making !== "done";
  const [first, second = first] = stats.map(({ name }) => name.toLowerCase());
  const canTakeBack = (isNew || campaign.reallocate) && hero.build.spent.length > 0;
  return {
    title: `${counted(points, "point")} to spend`,
    remark: points > 1 ? [`Pick one at a time, or type \`spend ${points - 1} ${first}, 1 ${second}\`.`] : undefined,
    entries: [
      ...stats.map(({ id, name, description, icon, perPoint }): Entry => {
        const spent = valueIn(hero.build.spent, id);
        const detail = dotted([
          [
            toned("strong", `${fighter.stat(id)}`),
            perPoint > 1 ? ` (+${perPoint} a point)` : "",
            spent ? toned("faint", `, ${spent} spent`) : "",
          ],
          description !== undefined && [description],
        ]);
        return { label: name, icon, detail, command: points > 0 ? heroCommand("spend", [id], "1") : undefined };
      }),
      ...(points === 0
        ? []
        : [
            { key: "w", label: "Spend them wisely", command: heroCommand("spend_all", [], "wisely"), isShortcut: true },
            { key: "r", label: "At random", command: heroCommand("spend_all", [], "random"), isShortcut: true },
          ]),
      ...(canTakeBack
        ? [{ key: "t", label: "Take them back", command: heroCommand("reallocate"), isShortcut: true }]
        : []),
      isNew ? { ...BACK, label: "Begin" } : BACK,
    ],
  };
}
