import { entry, known } from "../../core/collections.ts";
import { thingInsideItself } from "../../rules/world/record.ts";
import type { Thing, Trait } from "../../rules/world/world.ts";
import type { Written } from "../positions.ts";
import { field } from "../positions.ts";
import type { Declared, Register } from "../register.ts";
import type { RawRoom, RawThing } from "../schema/world.ts";
import type { Kinds } from "./kinds.ts";
import { outlineThing, placeThing } from "./things.ts";

/** What has been drawn from one of these no longer goes by its name. */
const WATERS =
  /\b(?:river|canal|stream|brook|lake|pond|pool|well|spring|fountain|tap|pump|spout|trough|tank|vat|waves?)$/i;

/** A thing's id, with its keys and those of its kinds. */
export interface Member {
  id: string;
  written: Written<RawThing>;
}

/** Each door, with the rooms that it joins. */
function doorwaysIn(rooms: Declared<RawRoom>[]): Map<string, string[]> {
  const doorways = new Map<string, string[]>();
  const ids = new Set(rooms.map(({ key }) => key.value));
  for (const { key, entry: room } of rooms)
    for (const exit of Object.values(room.value.exits ?? {}))
      if (typeof exit !== "string" && exit.door && exit.to && ids.has(exit.to))
        entry(doorways, exit.door, () => []).push(key.value, exit.to);
  return doorways;
}

/** Enters every thing in the glossary, with its copies and portions, and puts each where it starts. */
export function outlineCast(
  register: Register,
  kinds: Kinds,
  things: Declared<RawThing>[],
  rooms: Declared<RawRoom>[],
): Member[] {
  const { glossary } = register;
  const doorways = doorwaysIn(rooms);
  const ofKind = new Map<string, string[]>();
  const members = things.map(({ key: { value: id }, entry: own }): Member => {
    const inherited = kinds.inherit(own.value);
    const written = { ...own, value: inherited.raw };
    const thing = outlineThing(register, id, written, doorways.has(id));
    for (const kind of inherited.kinds) entry(ofKind, kind, () => []).push(id);
    glossary.things.set(id, thing);
    const copies = Array.from({ length: (inherited.raw.count ?? 1) - 1 }, (_, nth) => ({ id: `${id}/${nth + 2}` }));
    if (copies.length > 0) multiply(register, thing, written, copies);
    return { id, written };
  });
  const vessels = glossary.thingsWith("container").filter((id) => !glossary.is(id, "vehicle"));
  for (const { id, written } of members.filter((each) => glossary.is(each.id, "liquid"))) {
    const portions = vessels.map((vessel) => ({
      id: `${id}/${vessel}`,
      vessel,
      aka: known(glossary.things, id).aka.filter((name) => !WATERS.test(name)),
      traits: ["liquid", "fixed"] as Trait[],
    }));
    multiply(register, known(glossary.things, id), written, portions);
  }
  kinds.enrol(ofKind);
  for (const { id, written } of members) placeThing(register, known(glossary.things, id), written, doorways.get(id));
  untangle(register, members);
  return members;
}

function multiply(
  register: Register,
  thing: Thing,
  written: Written<unknown>,
  others: (Partial<Thing> & { id: string })[],
): void {
  const { glossary } = register;
  register.expand(written, 10 * others.length);
  for (const other of others) {
    register.declare({ ...written, value: other.id }, "thing", true);
    glossary.things.set(other.id, { ...thing, original: thing.id, ...other });
  }
  glossary.groups.set(thing.id, [thing.id, ...others.map(({ id }) => id)]);
}

function untangle(register: Register, members: Member[]): void {
  const starts = new Map([...register.glossary.things].map(([id, { start }]) => [id, start]));
  const findKnot = (): string | undefined => thingInsideItself(starts.keys(), (id) => starts.get(id) ?? false);
  for (let knot = findKnot(); knot !== undefined; knot = findKnot()) {
    starts.delete(knot);
    const { written } = members.find(({ id }) => id === knot) ?? {};
    if (written) register.fault(field(written.value, "in") ?? written, `"${knot}" is inside itself.`);
  }
}
