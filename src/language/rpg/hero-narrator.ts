import { counted, listed } from "../../core/words.ts";
import { catalogueOf } from "../../rules/rpg/campaign/campaign.ts";
import type { HeroEvent } from "../../rules/rpg/campaign/events.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import type { HeroView } from "../../rules/rpg/campaign/view.ts";
import { journalOf } from "../../rules/rpg/quests/journal.ts";
import { artOf, heading, joined, line, note, type Passage, paragraphs, refusal, toned } from "../passage.ts";
import { drawPlaces } from "./map.ts";
import { describeBestiary, describeJournal, describePack, describeQuest, describeSheet } from "./pages.ts";
import { HERO_REFUSALS } from "./refusals.ts";
import { describeAmounts, statChanges, statName } from "./wording.ts";

export function narrateHero(rpg: HeroContext, event: HeroEvent): Passage[] {
  const { campaign } = rpg;
  switch (event.what) {
    case "refused":
      return [refusal(HERO_REFUSALS[event.reason])];
    case "traded": {
      const [lost, won] = [
        event.amounts.filter(([, amount]) => amount < 0),
        event.amounts.filter(([, amount]) => amount > 0),
      ];
      if (lost.length === 0) return [line("You gain ", ...describeAmounts(rpg, won), ".")];
      return [
        line(
          "You part with ",
          ...describeAmounts(rpg, lost),
          ...(won.length > 0 ? [" for ", ...describeAmounts(rpg, won)] : []),
          ".",
        ),
      ];
    }
    case "levelled": {
      const gains = [
        ...(event.stats.length > 0 ? [statChanges(campaign, event.stats)] : []),
        ...(event.points > 0 ? [[`${counted(event.points, "point")} to spend`]] : []),
      ];
      return [line(toned("gold", `You reach level ${event.level}!`), " ", ...joined(gains, ", "))];
    }
    case "learned": {
      const { name, description } = rpg.arena().spell(event.id);
      return [line("You learn ", toned("magic", name), description ? `: ${description}` : ".")];
    }
    case "became": {
      const origin = campaign.origins.find(({ kind, id }) => `${kind} ${id}` === event.id);
      return [...artOf(origin?.art), line(toned("strong", origin?.name ?? ""), ".")];
    }
    case "equipped":
    case "unequipped":
      return [
        line(event.what === "equipped" ? "You equip " : "You put away ", toned("thing", rpg.good(event.id).name), "."),
      ];
    case "greeted":
      return paragraphs(catalogueOf(campaign).shops.get(event.id)?.greeting ?? "");
    case "accepted":
      return [
        heading("New quest"),
        ...journalOf(campaign.quests, rpg.adventurer)
          .filter(({ id }) => id === event.id)
          .flatMap(describeQuest),
      ];
    case "spent":
      return [line(`You put ${listed(event.points.map(([id, count]) => `${count} into ${statName(campaign, id)}`))}.`)];
    case "tip":
      return [note(toned("command", "Tip: "), event.text.trim())];
    case "shown":
      return {
        map: drawPlaces,
        pack: describePack,
        sheet: describeSheet,
        journal: describeJournal,
        bestiary: describeBestiary,
        everything: () => [],
      }[event.page](rpg);
    case "victory":
    case "defeat":
      return [
        {
          ...line(event.what === "victory" ? toned("good", "Victory!") : toned("bad", "You are defeated.")),
          isApart: true,
        },
      ];
    default: {
      const lines = {
        escaped: "You get away.",
        routed: "It is no contest.",
        rested: "You feel rested.",
        reallocated: "Your points are yours to spend again.",
        retried: "You draw breath, and think again.",
        "wrong tool": "That does nothing here.",
        adjusted: "Done.",
      };
      return [line(lines[event.what])];
    }
  }
}

export function recordOf({ name, level, title, victories, defeats, gold }: HeroView): string {
  const record = `${counted(victories, "victory", "victories")}, ${counted(defeats, "defeat")} and ${gold} gold`;
  return `${`${name}, level ${level} ${title}`.trim()}: ${record}. `;
}
