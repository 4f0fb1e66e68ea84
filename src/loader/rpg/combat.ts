import { unique } from "../../core/collections.ts";
import { operation, value } from "../../core/expression.ts";
import { didYouMean } from "../../core/spelling.ts";
import type { Habits } from "../../rules/rpg/combat/rulebook.ts";
import { type Breed, type Combat, DEEDS, type Formula, type Stat } from "../../rules/rpg/combat/rulebook.ts";
import { compileIcon } from "../icons.ts";
import { field, items, type Written } from "../positions.ts";
import type { Declared, Register } from "../register.ts";
import type { RawEnemy, RawRank } from "../schema/rpg.ts";
import { asPairs, byItem, byStat, compileFormula, idsOf, named, plainly } from "./formulas.ts";
import type { Sections } from "./sections.ts";
import { compileAura, compileSpell } from "./spells.ts";

export function compileCombat(register: Register, sections: Sections): Combat {
  const { hero, battle } = sections;
  const formula = (key: "order" | "miss" | "flee" | "recover"): Formula | undefined =>
    compileFormula(register, field(battle, key));
  const [attack = "", defend] = (["attack", "defend"] as const).map(
    (key) => idsOf(register, field(battle, key), "spell")[0],
  );
  const stats = sections.stats.map(
    ({ key, entry: { value: raw } }): Stat => ({
      ...named(register, key.value, raw),
      start: raw.start ?? 0,
      perPoint: raw.per_point ?? 0,
    }),
  );
  const { critical, priorities = {}, stances } = battle;
  const rawById = <T>(section: Declared<T>[]): Map<string, T> =>
    new Map(section.map(({ key, entry }) => [key.value, entry.value]));
  const kinds = { battle, stats, families: rawById(sections.families), ranks: rawById(sections.ranks) };
  const odds = formula("flee") ?? value(50);
  return {
    stats,
    maxHp: compileFormula(register, field(hero, "max_hp"), "stats") ?? value(1),
    maxMp: compileFormula(register, field(hero, "max_mp"), "stats") ?? value(0),
    points: { start: hero.points?.start ?? 0, perLevel: hero.points?.per_level ?? 0 },
    spells: sections.spells.map(({ key, entry }) => compileSpell(register, key.value, entry.value)),
    auras: sections.auras.map(({ key, entry }) => compileAura(register, key.value, entry.value)),
    breeds: sections.enemies.map(({ key, entry }) => compileBreed(register, kinds, key, entry.value)),
    attack,
    defend,
    flee: {
      id: "(flee)",
      name: "Flee",
      icon: "run",
      cost: 0,
      cooldown: 0,
      target: "self",
      quick: true,
      actions: [{ kind: "flee", odds }],
    },
    order: formula("order"),
    miss: formula("miss"),
    critical: critical && {
      chance: compileFormula(register, field(critical, "chance")) ?? value(0),
      power: critical.power,
    },
    damage: compileFormula(register, field(battle, "damage"), "blow"),
    recover: formula("recover"),
    priorities: Object.fromEntries(DEEDS.map((kind) => [kind, compileFormula(register, field(priorities, kind))])),
    beneath: battle.beneath,
    showDice: battle.show_dice ?? false,
    stances: stances && {
      win: stances.win,
      lose: stances.lose,
      cooldown: stances.cooldown,
      list: stances.list.map((raw) => ({
        ...named(register, raw.id, raw),
        tell: raw.tell,
        deals: raw.deals,
        takes: raw.takes,
      })),
    },
  };
}

/** What an enemy draws on. */
interface Kinds {
  battle: Sections["battle"];
  stats: Stat[];
  families: Map<string, RawEnemy>;
  ranks: Map<string, RawRank>;
}

function compileBreed(
  register: Register,
  { battle, stats, families, ranks }: Kinds,
  id: Written<string>,
  own: RawEnemy,
): Breed {
  const family = field(own, "family");
  const familyId = family && register.refer(family, ["family"]);
  const shared = families.get(familyId ?? "") ?? {};
  const both = [shared, own];
  const nearest = <K extends keyof RawEnemy>(key: K): Written<NonNullable<RawEnemy[K]>> | undefined =>
    field(own, key) ?? field(shared, key);
  const [rankId = ""] = idsOf(register, nearest("rank"), "rank");
  const rank = ranks.get(rankId);
  const reward = (key: "xp" | "gold"): Formula => {
    const amount = compileFormula(register, nearest(key) ?? field(battle, key)) ?? value(0);
    return rank?.reward === undefined ? amount : operation(operation(amount, "*", value(rank.reward)), "/", value(100));
  };
  const build = byStat(register, nearest("build")?.value, plainly);
  const habits = (pattern: Written<string[]> | undefined, stance: Written<string> | undefined): Habits => ({
    pattern: pattern && items(pattern).map((spell) => register.referApart(spell, "spell")),
    stance: stance && stanceCalled(register, battle, stance),
  });
  const [least = 0, most = 0] = rank?.points ?? [];
  return {
    ...named(register, id.value, own),
    description: nearest("description")?.value.trim(),
    icon: compileIcon(register, own.icon ? own : shared),
    level: nearest("level")?.value ?? 1,
    family: familyId ? named(register, familyId, shared) : undefined,
    rank: rank && named(register, rankId, rank).name,
    boss: nearest("boss")?.value ?? rank?.boss ?? false,
    stats: both.flatMap((raw) => byStat(register, raw.stats, (written) => compileFormula(register, written, "level"))),
    hp: compileFormula(register, nearest("hp"), "stats"),
    mp: compileFormula(register, nearest("mp"), "stats"),
    points: rank?.points && [Math.min(least, most), Math.max(least, most)],
    build: build.length > 0 ? build : stats.filter(({ perPoint }) => perPoint > 0).map((stat) => [stat.id, 1]),
    attack: idsOf(register, nearest("attack"), "spell")[0] ?? battle.attack,
    spells: unique(both.flatMap((raw) => idsOf(register, field(raw, "spells"), "spell"))),
    auras: unique(both.flatMap((raw) => idsOf(register, field(raw, "effects"), "effect"))),
    takes: [...new Map(both.flatMap((raw) => asPairs(raw.takes)))],
    ...habits(nearest("pattern"), nearest("stance")),
    onDeath: idsOf(register, nearest("on_death"), "spell")[0],
    phases: (nearest("phases")?.value ?? [])
      .map((raw) => ({
        below: raw.below,
        ...habits(field(raw, "pattern"), field(raw, "stance")),
        say: raw.say?.trim(),
        spells: raw.spells === undefined ? undefined : idsOf(register, field(raw, "spells"), "spell"),
        auras: idsOf(register, field(raw, "effects"), "effect"),
      }))
      .sort((a, b) => b.below - a.below),
    xp: reward("xp"),
    gold: reward("gold"),
    drops: byItem(register, own.drops),
    familyDrops: byItem(register, shared.drops),
    art: nearest("art")?.value.trimEnd(),
    picture: register.pictures.compile(nearest("picture")?.value),
    say: nearest("say")?.value.trim(),
    origin: register.originOf(id),
  };
}

function stanceCalled(
  register: Register,
  { stances }: Sections["battle"],
  written: Written<string>,
): number | undefined {
  const ids = stances?.list.map(({ id }) => id) ?? [];
  if (ids.includes(written.value)) return ids.indexOf(written.value);
  return register.fault(written, `There is no stance "${written.value}".${didYouMean(written.value, ids)}`);
}
