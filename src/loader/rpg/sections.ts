import { declareChoice } from "../choices.ts";
import { entries, field, items, type Written } from "../positions.ts";
import type { Register } from "../register.ts";
import type { RawPart } from "../schema/game.ts";
import { rpgSections } from "../schema/rpg.ts";

export type Sections = NonNullable<ReturnType<typeof declareCampaign>>;

/** Declares every id of an RPG, so that anything can mention anything else. Undefined if the game is not one. */
export function declareCampaign(register: Register, parts: RawPart[]) {
  const only = <K extends "hero" | "battle" | "tips">(key: K): Written<NonNullable<RawPart[K]>> | undefined => {
    const [first, second] = parts.flatMap((part) => field(part, key) ?? []);
    if (second) register.fault(second, `Only one of a game's files can have "${key}".`);
    return first;
  };
  const rooms = parts.flatMap((part) => entries(part.rooms));
  const hero = only("hero");
  if (hero === undefined) {
    const stray = [
      ...parts.flatMap((part) => Object.keys(rpgSections).flatMap((key) => field(part, key as keyof RawPart) ?? [])),
      ...rooms.flatMap(({ entry }) =>
        (["choices", "foes", "travel", "region"] as const).flatMap((key) => field(entry.value, key) ?? []),
      ),
    ];
    if (stray[0]) register.fault(stray[0], `This is for an RPG, and the game has no "hero".`);
    return undefined;
  }
  register.isRpg = true;
  const shared = <T>(kind: string, section: (part: RawPart) => Record<string, T> | undefined) =>
    register.declareAll(parts.map(section), kind);
  const apart = <T>(kind: string, section: (part: RawPart) => Record<string, T> | undefined) =>
    register.apart(kind).declareAll(parts.map(section), kind);

  const choices = rooms.flatMap(({ key: room, entry }) => {
    if (entry.value.region !== undefined) register.apart("location").declare(room, "location");
    const declared = items(field(entry.value, "choices")).map((written) => ({
      room: room.value,
      ...declareChoice(register, room.value, written),
    }));
    register.stages.set(
      room.value,
      declared.flatMap(({ id, written }) => (written.value.once ? [id] : [])),
    );
    return declared;
  });
  const battle = only("battle");
  if (battle === undefined) {
    register.fault(hero, `A game with a "hero" needs a "battle" too.`);
    return undefined;
  }
  return {
    hero: hero.value,
    battle: battle.value,
    tips: only("tips")?.value,
    rooms,
    choices,
    stats: register.apart("stat").declareAll([hero.value.stats], "stat"),
    origins: {
      race: apart("race", (part) => part.races),
      class: apart("class", (part) => part.classes),
      trade: apart("trade", (part) => part.trades),
    },
    spells: apart("spell", (part) => part.spells),
    auras: apart("effect", (part) => part.effects),
    ranks: apart("rank", (part) => part.ranks),
    gearTypes: apart("gear type", (part) => part.gear_types),
    qualities: apart("quality", (part) => part.qualities),
    recipes: apart("recipe", (part) => part.recipes),
    shops: apart("shop", (part) => part.shops),
    families: shared("family", (part) => part.families),
    enemies: shared("enemy", (part) => part.enemies),
    items: shared("item", (part) => part.items),
    quests: shared("quest", (part) => part.quests),
  };
}
