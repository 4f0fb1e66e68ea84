import { unique } from "../../core/collections.ts";
import { fold, wordsOf } from "../../core/words.ts";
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
};

const articleFor = (name: string, isPlural = false): string =>
  isPlural ? "some" : /^[aeiou]/.test(fold(name)) ? "an" : "a";

export const commaList = (text: string): string[] =>
  text
    .split(",")
    .map((each) => each.trim())
    .filter((each) => each !== "");

/** `doorway` is the rooms that it joins, if it is a door. */
export function compileThing(
  register: Register,
  id: string,
  written: Written<RawThing>,
  doorway: string[] = [],
): Thing {
  const raw = written.value;
  const traits = new Set<Trait>([raw.traits ?? []].flat());
  if (raw.topics || raw.greeting) traits.add("character");
  if (doorway.length > 0) traits.add("fixed").add("openable");
  if (raw.key !== undefined) traits.add("openable");
  for (const trait of traits) traits.add(IMPLIED[trait] ?? trait);
  if (traits.has("container") && !traits.has("openable")) traits.add("open");
  if (traits.has("open") && traits.has("locked"))
    register.fault(field(raw, "traits") ?? written, "It cannot be both open and locked.");

  const given = items(field(raw, "in"));
  const isSeveral = given.length > 1 || doorway.length > 0;
  const places = given.flatMap((place) =>
    isSeveral && place.value === NOWHERE
      ? []
      : (register.refer(place, isSeveral ? ["room"] : ["room", "thing"], isSeveral ? [] : [PLAYER, NOWHERE]) ?? []),
  );
  if (isSeveral && !traits.has("fixed"))
    register.fault(given[0] ?? written, `Only a thing with the trait "fixed" can be in several rooms.`);
  const start = isSeveral ? SEVERAL : (places[0] ?? (traits.has("worn") ? PLAYER : NOWHERE));
  if (traits.has("worn") && start !== PLAYER)
    register.fault(given[0] ?? written, `A thing that is worn must be in "player".`);

  const name = raw.name ?? defaultName(id);
  const key = field(raw, "key");
  return {
    id,
    name,
    aka: [raw.aka ?? []].flat(),
    article: raw.proper ? "" : (raw.article ?? articleFor(name, raw.plural)),
    plural: raw.plural ?? false,
    description: compileText({ register }, field(raw, "description")),
    appearance: compileText({ register }, field(raw, "appearance")),
    greeting: compileText({ register }, field(raw, "greeting")),
    icon: compileIcon(register, raw),
    start,
    rooms: isSeveral ? unique([...doorway, ...places]) : [],
    traits: [...traits],
    key: key && register.refer(key, ["thing"]),
    origin: register.originOf(written),
  };
}

/** Scenery's id is its room's and its first name: a rule writes `jetty.wet_planks`. */
export const sceneryId = (room: string, names: string): string =>
  `${room}/${wordsOf(commaList(names)[0] ?? "").join("_")}`;

export function compileScenery(register: Register, room: string, names: string, written: Written<RawText>): Thing {
  const [name = names, ...aka] = commaList(names);
  const plural = /[^su]s$/.test(name.split(" of ")[0] as string) && !/(?:is|as|lens)$/.test(name);
  return {
    id: sceneryId(room, names),
    name,
    aka,
    article: articleFor(name, plural),
    plural,
    description: compileText({ register }, written),
    start: room,
    rooms: [],
    traits: ["scenery", "fixed"],
    origin: register.originOf(written),
  };
}
