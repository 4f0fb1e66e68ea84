import { counted, listed } from "../../core/words.ts";
import type { FighterView } from "../../rules/rpg/campaign/battle-view.ts";
import { type BestiaryEntry, bestiaryOf } from "../../rules/rpg/campaign/bestiary.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { heroView } from "../../rules/rpg/campaign/view.ts";
import type { Named } from "../../rules/rpg/combat/rulebook.ts";
import { type JournalEntry, journalOf } from "../../rules/rpg/quests/journal.ts";
import { heading, helpLine, joined, line, type Part, type Passage, prose, toned } from "../passage.ts";
import { affinity, describeGood, dotted, explainAura, goldAmount, healthBar, labelOf, manaBar } from "./wording.ts";

export function describeSheet(rpg: HeroContext): Passage[] {
  const { name, title, level, xp, xpNeeded, hp, maxHp, mp, maxMp, gold, stats, spells, gear, auras, points } =
    heroView(rpg);
  const arena = rpg.arena();
  const spellLine = (id: string): Passage => {
    const { name: label, description = "", cost } = arena.spell(id);
    return helpLine(label, `${cost > 0 ? `${cost} MP. ` : ""}${description}`);
  };
  return [
    heading(`${name}, level ${level} ${title}`.trim()),
    line(...healthBar(hp, maxHp), ...manaBar(mp, maxMp)),
    line(
      ...dotted([
        [xpNeeded ? `${xp}/${xpNeeded} experience` : "highest level"],
        [goldAmount(gold)],
        points > 0 && [toned("good", `${counted(points, "point")} to spend`)],
      ]),
    ),
    line(...dotted(stats.map((stat) => [`${stat.name} `, toned("strong", `${stat.value}`)]))),
    ...(gear.length > 0
      ? [line("Wearing ", ...joined(gear.map(([, id]) => [toned("thing", rpg.good(id).name)])), ".")]
      : []),
    ...auras.map((aura) => line(...explainAura(rpg.campaign, aura))),
    ...(spells.length > 0 ? [heading("Abilities"), ...spells.map(spellLine)] : []),
  ];
}

export function describeQuest({ name, description, giver, where, status, objectives }: JournalEntry): Passage[] {
  const places = (names: string[]): Part => toned("faint", names.length > 0 ? ` (${listed(names, "or")})` : "");
  return [
    line(
      toned("strong", name),
      toned("faint", ` for ${giver}, ${where}`),
      status === "ready" ? toned("good", " · ready to report") : "",
    ),
    ...(description ? [line("  ", toned("faint", description.trim()))] : []),
    ...objectives.map(({ text, met, progress, where: rooms }) =>
      line(
        "  ",
        toned(met ? "good" : "faint", met ? "✓" : "·"),
        " ",
        text,
        progress && progress[1] > 1 ? ` ${progress.join("/")}` : "",
        met ? "" : places(rooms),
      ),
    ),
  ];
}

export function describeJournal({ campaign, adventurer }: HeroContext): Passage[] {
  const journal = journalOf(campaign.quests, adventurer);
  const open = journal.filter(({ status }) => status !== "done");
  const done = journal.length - open.length;
  return [
    heading("Journal"),
    ...open.flatMap(describeQuest),
    line(
      toned("faint", `${open.length === 0 ? "No quests are open. " : ""}${done} of ${campaign.quests.length} done.`),
    ),
  ];
}

export const describeWeaknesses = ({ takes }: BestiaryEntry): Part[] =>
  joined(
    takes.map(([element, percent]) => [toned(percent > 100 ? "good" : "bad", affinity(element, percent))]),
    ", ",
  );

export function describeBestiary(rpg: HeroContext): Passage[] {
  const entries = bestiaryOf(rpg);
  if (entries.length === 0) return [prose("You have met no enemies yet.")];
  return [
    heading(`Bestiary: ${entries.length} of ${rpg.campaign.combat.breeds.length}`),
    ...entries.flatMap((entry) => {
      const { name, level, family = "", slain, description } = entry;
      const facts = dotted([
        [toned("thing", name)],
        [`level ${level} ${family.toLowerCase()}`.trim()],
        [`${slain} slain`],
        describeWeaknesses(entry),
      ]);
      return [line(...facts), ...(slain > 0 && description ? [line("    ", toned("faint", description))] : [])];
    }),
  ];
}

/** What the hero has, for a fight, in which the inventory is only to look at. */
export function describePack(rpg: HeroContext): Passage[] {
  const goods = rpg
    .held()
    .map((good) => line(...dotted([[toned("thing", labelOf(rpg, good))], describeGood(rpg, good)])));
  return [heading("Inventory"), ...(goods.length > 0 ? goods : [line("Nothing.")])];
}

/** All that the hero knows of one fighter. */
export function describeFighter(
  rpg: HeroContext,
  { index, name, level, hp, maxHp, auras, intent, onDeath }: FighterView,
): Passage[] {
  const entry = bestiaryOf(rpg).find(({ id }) => id === rpg.battle?.fighters[index]?.breed);
  const explained = (lead: string, spell: Pick<Named, "name" | "description"> | undefined): Passage[] =>
    spell ? [line(`${lead}: ${spell.name}. ${spell.description ?? ""}`.trim())] : [];
  return [
    line(
      ...dotted([
        [name],
        [`level ${level} ${entry?.family?.toLowerCase() ?? ""}`.trim()],
        [`${hp}/${maxHp} HP`],
        entry && describeWeaknesses(entry),
      ]),
    ),
    ...(entry?.description ? [line(entry.description)] : []),
    ...auras.map((aura) => line(...explainAura(rpg.campaign, aura))),
    ...explained("Next", intent),
    ...explained("As it falls", onDeath),
  ];
}
