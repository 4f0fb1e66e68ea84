import { byId, grouped, sum, unique } from "../../core/collections.ts";
import { ALWAYS, and, type Expression, fact, not, or, value } from "../../core/expression.ts";
import type { Text } from "../../core/text.ts";
import type { Campaign, CampaignErrand, Choice } from "../../rules/rpg/campaign/campaign.ts";
import { atLeast, countFact, foundFact, LEVEL } from "../../rules/rpg/campaign/tallies.ts";
import { breedsIn, errandOf, isOneOff, spoilsOf } from "../../rules/rpg/campaign/yields.ts";
import type { Good } from "../../rules/rpg/items/items.ts";
import { allDeeds, branchesOf, type Deed } from "../../rules/world/deeds.ts";
import { at } from "../../rules/world/facts.ts";
import { choiceAction, PLAYER, type Room, type World } from "../../rules/world/world.ts";
import { compileChoice } from "../choices.ts";
import { compileIcon } from "../icons.ts";
import { field, items, type Slot } from "../positions.ts";
import type { Register } from "../register.ts";
import { Deeds } from "../world/deeds.ts";
import { assigning, saying } from "../world/plain-deeds.ts";
import type { Sections } from "./sections.ts";

/** A choice as an author wrote it, or as some shorthand stands for. */
interface Draft
  extends Pick<Choice, "id" | "room" | "label">,
    Partial<Pick<Choice, "key" | "lock" | "cost" | "kind" | "promising" | "icon">> {
  when?: Expression;
  deeds: Deed[];
  hints?: Text[];
  fatal?: boolean;
  written: { slot: Slot };
}

const words = (text: string): Text => [{ parts: [text] }];
export const doing = (errand: CampaignErrand): Deed => ({ kind: "errand", errand, sequel: [] });
const going = (room: string): Deed => ({ kind: "move", thing: PLAYER, place: room });

/** Makes the menus of an RPG. Each choice becomes a rule of the world, so the prover needs to know nothing of menus. */
export class Menus {
  readonly choices: Choice[] = [];
  private readonly rooms: Map<string, Room>;
  private readonly goods: Map<string, Good>;

  constructor(
    private readonly register: Register,
    private readonly campaign: Pick<Campaign, "combat" | "goods" | "shops">,
    private readonly world: World,
  ) {
    this.rooms = byId(world.rooms);
    this.goods = byId(campaign.goods);
  }

  /** The author's choices come after the room's enemies and travel, and before its locations and the way out. */
  compile({ rooms, choices }: Sections): void {
    const written = grouped(choices, ({ room }) => room);
    const locations = grouped(rooms, ({ entry }) => entry.value.region);
    for (const room of rooms) {
      const inside = locations.get(room.key.value) ?? [];
      this.foes(room);
      if (room.entry.value.travel || inside.length > 0) this.travel(room, inside);
      for (const each of written.get(room.key.value) ?? []) this.authored(each);
      for (const location of inside) this.entrance(room.key.value, location);
      const region = field(room.entry.value, "region");
      const to = region && this.register.refer(region, ["room"]);
      if (to)
        this.add({
          id: `${room.key.value}/(leave)`,
          room: room.key.value,
          label: "Leave",
          key: "b",
          deeds: [going(to)],
          written: region,
        });
    }
  }

  /** The ids made here hold brackets, so that none can be an author's. */
  add({ when = ALWAYS, deeds, hints, fatal, written, cost = 0, kind, ...draft }: Draft): void {
    const { campaign, world, register } = this;
    const { id, room, label } = draft;
    const everything = allDeeds(deeds);
    const errands = everything.flatMap((deed) => errandOf(deed) ?? []);
    const sure = (list: Deed[]): Deed[] =>
      list.flatMap((deed) => [
        deed,
        ...(deed.kind === "chance"
          ? deed.options.flatMap((each) => (each.condition ? [] : [each.deeds]))
          : branchesOf(deed)
        ).flatMap(sure),
      ]);
    const foesIn = (list: Deed[]) =>
      breedsIn(
        campaign,
        list.map(errandOf).flatMap((errand) => (errand?.type === "fight" ? errand.foes : [])),
      );
    const goods = errands.flatMap((errand) => (errand.type === "gain" ? errand.amounts.map(([what]) => what) : []));
    const tool = errands.find((errand) => errand.type === "use");
    const notable = (["fight", "delve", "use", "shop", "smith", "rest"] as const).find((type) =>
      errands.some((errand) => errand.type === type),
    );
    const way = notable ? undefined : deeds.findLast((deed) => deed.kind === "move" && deed.thing === PLAYER);
    const to = way?.kind === "move" ? way.place : undefined;
    this.choices.push({
      ...draft,
      when,
      cost,
      once: isOneOff(campaign, { when, deeds }) || everything.some((deed) => deed.kind === "win"),
      to,
      kind: kind ?? notable ?? (to ? "go" : "other"),
      level: Math.max(0, ...foesIn(sure(deeds)).map(({ level }) => level)),
      yields: unique([
        ...goods,
        ...spoilsOf(foesIn(everything), true).map((tally) => tally.slice(0, tally.lastIndexOf("."))),
      ]),
      ready: tool && atLeast(countFact(tool.item), 1),
    });
    world.rules.push({
      timing: "on",
      patterns: [choiceAction(id)],
      when: and(at(room), when),
      deeds,
      hints,
      fatal,
      label,
      origin: register.originOf(written),
    });
    const place = this.rooms.get(room);
    if (place) place.hasMenu = true;
  }

  private authored({ room, id, written }: Sections["choices"][0]): void {
    const { register } = this;
    const raw = written.value;
    const { label, key, cost } = raw;
    const to = field(raw, "to");
    const compiled = compileChoice(register, { id, written }, to ? [going(register.refer(to, ["room"]) ?? "")] : []);
    this.add({ id, room, label, key, cost, written, icon: compileIcon(register, raw), ...compiled });
  }

  private foes({ key: { value: room }, entry }: Sections["rooms"][0]): void {
    const written = field(entry.value, "foes");
    const foes = items(written).flatMap((foe) => this.register.refer(foe, ["enemy"]) ?? []);
    if (written === undefined || foes.length === 0) return;
    const fight = (name: string, label: string, pool: string[], extra: Partial<Draft>): void => {
      const id = `${room}/(${name})`;
      this.add({
        id,
        room,
        label,
        deeds: [doing({ type: "fight", id, foes: pool, count: pool.length > 1 ? value(1) : undefined })],
        written,
        ...extra,
      });
    };
    fight("find", "Find an enemy", foes, { key: "f" });
    if (foes.length > 1)
      for (const { id, name, icon } of breedsIn(this.campaign, unique(foes)))
        fight(`fight ${id}`, `Fight ${name}`, [id], { icon });
  }

  private travel({ key: { value: room }, entry }: Sections["rooms"][0], locations: Sections["rooms"]): void {
    const { register, world } = this;
    const id = `${room}/(travel)`;
    const deeds = new Deeds({ register }, id);
    const events = deeds.chance(items(field(entry.value, "travel")));
    if (events.options.every(({ condition }) => condition))
      register.fault(entry, `A region needs a "travel" event with no "if", so that no step is empty.`);
    // While there is something to discover, at least every other step discovers it.
    const weight = Math.max(1, sum(events.options.map((option) => option.weight)));
    const discoveries = locations.map(({ key, entry: { value: raw } }) => {
      const found = foundFact(key.value);
      world.variables.push({ id: found, start: false });
      const reward = doing({ type: "gain", amounts: [["xp", value(raw.xp ?? 0)]] });
      const told = saying(words(`You discover a new place: ${this.nameOf(key.value)}.`));
      const level = raw.level ?? 1;
      // A hero who has outgrown a region still meets its places in the order of its story.
      const easier = locations.filter((other) => (other.entry.value.level ?? 1) < level);
      const condition = and(
        not(fact(found)),
        atLeast(LEVEL, level),
        ...easier.map((other) => fact(foundFact(other.key.value))),
      );
      return {
        weight,
        condition,
        deeds: [...told, assigning(found, true), reward, doing({ type: "notice", situation: "discovery" })],
      };
    });
    this.add({
      ...{ id, room, label: "Travel", key: "t", kind: "travel", written: entry },
      deeds: deeds.sequence(undefined, [{ ...events, options: [...events.options, ...discoveries] }]),
      promising: or(...discoveries.map(({ condition }) => condition)),
    });
  }

  private entrance(region: string, { key: { value: room }, entry }: Sections["rooms"][0]): void {
    const needs = field(entry.value, "needs");
    const key = needs && this.goods.get(this.register.refer(needs, ["item"]) ?? "");
    const found = fact(foundFact(room));
    this.add({
      ...{
        id: `${room}/(enter)`,
        room: region,
        label: this.nameOf(room),
        icon: entry.value.icon,
        deeds: [going(room)],
        written: entry,
      },
      when: key ? and(found, atLeast(countFact(key.id), 1)) : found,
      lock: key && { shown: found, text: words(`Needs ${key.name}.`) },
    });
  }

  private nameOf(room: string): string {
    return this.rooms.get(room)?.name ?? room;
  }
}
