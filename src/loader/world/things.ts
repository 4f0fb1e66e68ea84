import { known, unique } from "../../core/collections.ts";
import { fold, pluralOf, wordsOf } from "../../core/words.ts";
import { NOWHERE, PLAYER, SEVERAL, type Thing, type Trait } from "../../rules/world/world.ts";
import { compileIcon } from "../icons.ts";
import { field, items, type Written } from "../positions.ts";
import type { Register } from "../register.ts";
import type { RawText } from "../schema/common.ts";
import type { RawThing } from "../schema/world.ts";
import { compileText } from "../texts.ts";
import { defaultName } from "./rooms.ts";

const IMPLIED: Partial<Record<Trait, Trait>> = {
  scenery: "fixed",
  character: "fixed",
  locked: "openable",
  worn: "wearable",
  on: "switchable",
  vehicle: "enterable",
  enterable: "fixed",
  pushable: "fixed",
  liquid: "fixed",
};

function articleFor(name: string, isPlural = false): string {
  if (isPlural) return "some";
  return /^[aeiou]/.test(fold(name)) ? "an" : "a";
}

export const commaList = (text: string): string[] =>
  text
    .split(",")
    .map((each) => each.trim())
    .filter((each) => each !== "");

function traitsOf(raw: RawThing, isDoor: boolean): Trait[] {
  const traits = new Set<Trait>([raw.traits ?? []].flat());
  if (raw.topics || raw.greeting || raw.conversation) traits.add("character");
  if (raw.travels) traits.add("vehicle");
  if (raw.route || raw.wanders || raw.follows) traits.add("fixed");
  if (isDoor) traits.add("fixed").add("openable");
  if (raw.key !== undefined) traits.add("openable");
  for (const trait of traits) traits.add(IMPLIED[trait] ?? trait);
  if (traits.has("container") && !traits.has("openable")) traits.add("open");
  return [...traits];
}

/** A thing with only what conditions need to know of it. The rest is filled in once all ids are known. */
export function outlineThing(register: Register, id: string, written: Written<RawThing>, isDoor: boolean): Thing {
  const raw = written.value;
  const traits = traitsOf(raw, isDoor);
  const name = raw.name ?? defaultName(id);
  const fault = (key: keyof RawThing, message: string): void => register.fault(field(raw, key) ?? written, message);
  if (traits.includes("open") && traits.includes("locked")) fault("traits", "It cannot be both open and locked.");
  const unwieldy = (["enterable", "pushable", "container", "surface", "character"] as const).find((trait) =>
    traits.includes(trait),
  );
  if (traits.includes("liquid") && unwieldy) fault("traits", `A liquid cannot also be "${unwieldy}".`);
  if (isDoor && (traits.includes("enterable") || traits.includes("pushable")))
    fault("traits", "A door cannot be got into, or pushed away.");
  if ((raw.count ?? 1) > 1 && (isDoor || traits.includes("liquid")))
    fault("count", "A door or a liquid cannot be counted.");
  return {
    id,
    name,
    aka: [raw.aka ?? []].flat(),
    article: raw.proper ? "" : (raw.article ?? articleFor(name, raw.plural || traits.includes("liquid"))),
    plural: raw.plural ?? false,
    pluralName: raw.plural_name ?? (raw.count === undefined ? undefined : pluralOf(name)),
    pronoun: raw.pronoun,
    start: NOWHERE,
    rooms: [],
    traits,
    origin: register.originOf(written),
  };
}

/** Puts a thing and its copies where they start. `doorway` is the rooms that it joins, if it is a door. */
export function placeThing(register: Register, thing: Thing, written: Written<RawThing>, doorway: string[] = []): void {
  const { glossary } = register;
  const raw = written.value;
  const given = items(field(raw, "in"));
  const fault = (message: string): void => register.fault(given[0] ?? written, message);
  const all = (glossary.groups.get(thing.id) ?? [thing.id]).map((id) => known(glossary.things, id));
  const copies = all.filter(({ vessel }) => !vessel);
  const placeOf = (place: Written<string>): string[] =>
    glossary.regions.has(place.value)
      ? glossary.placesCalled(place, [])
      : [register.refer(place, ["room", "thing"], [PLAYER, NOWHERE], place.value, glossary.regions.keys()) ?? NOWHERE];
  const places = given.flatMap(placeOf);
  const usual = thing.traits.includes("worn") ? PLAYER : (raw.route?.[0] ?? NOWHERE);
  if (copies.length > 1 && places.length > 1 && places.length !== copies.length)
    fault(`There are ${copies.length} of these, so "in" needs one place, or one for each.`);
  if (copies.length > 1 || (places.length < 2 && doorway.length === 0))
    for (const [nth, copy] of copies.entries()) copy.start = places[nth] ?? places[0] ?? usual;
  else {
    const rooms = places.filter((place) => place !== NOWHERE);
    const stray = rooms.find((place) => register.kindOf(place) !== "room");
    if (stray) register.refer(given.find(({ value }) => value === stray) ?? written, ["room"], [], stray);
    if (!thing.traits.includes("fixed")) fault(`Only a thing with the trait "fixed" can be in several rooms.`);
    if (
      raw.route ||
      raw.wanders ||
      raw.follows ||
      thing.traits.includes("vehicle") ||
      thing.traits.includes("pushable")
    )
      fault("Something that moves can be in only one room.");
    [thing.start, thing.rooms] = [SEVERAL, unique([...doorway, ...rooms])];
  }
  if (thing.traits.includes("worn") && thing.start !== PLAYER) fault(`A thing that is worn must be in "player".`);
  if (thing.traits.includes("liquid") && thing.start === PLAYER)
    fault("A liquid cannot be held. Put it in a container.");
  const portion = all.find(({ vessel }) => vessel === thing.start);
  if (portion) [portion.start, thing.start] = [thing.start, NOWHERE];
}

/** Compiles the rest of a thing, for it and for each of its copies or portions. */
export function finishThing(register: Register, id: string, raw: RawThing): void {
  const { glossary } = register;
  const [key, travels] = [field(raw, "key"), field(raw, "travels")];
  const rest = {
    description: compileText({ register }, field(raw, "description")),
    appearance: compileText({ register }, field(raw, "appearance")),
    greeting: compileText({ register }, field(raw, "greeting")),
    icon: compileIcon(register, raw),
    picture: register.pictures.compile(raw.picture),
    key: key && register.refer(key, ["thing"]),
    travels: travels && items(travels).flatMap((each) => glossary.roomsCalled(each)),
  };
  if (key && glossary.groups.has(key.value)) register.fault(key, "A key must be one of a kind, with no copies.");
  for (const each of glossary.groups.get(id) ?? [id]) Object.assign(known(glossary.things, each), rest);
}

/** Scenery's id is its room's and its first name: a rule writes `jetty.wet_planks`. */
export const sceneryId = (room: string, names: string): string =>
  `${room}/${wordsOf(commaList(names)[0] ?? "").join("_")}`;

export function outlineScenery(register: Register, room: string, names: string, written: Written<RawText>): Thing {
  const [name = names, ...aka] = commaList(names);
  const plural = /[^su]s$/.test(name.split(" of ")[0] as string) && !/(?:is|as|lens)$/.test(name);
  return {
    id: sceneryId(room, names),
    name,
    aka,
    article: articleFor(name, plural),
    plural,
    start: room,
    rooms: [],
    traits: ["scenery", "fixed"],
    origin: register.originOf(written),
  };
}
