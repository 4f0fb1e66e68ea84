import { byId, derived, entry, known, memoised, unique } from "../../core/collections.ts";
import type { Value } from "../../core/expression.ts";
import { codeOf } from "../../core/table.ts";
import { leftBehindFact, placeFact, ROOM, SCORE, traitFact } from "./facts.ts";
import {
  isChoice,
  isReply,
  type Room,
  type Rule,
  SEVERAL,
  type Thing,
  type Trait,
  type Variable,
  type World,
} from "./world.ts";

/** A fact's name, with its hash and its first value. */
export interface Fact {
  name: string;
  code: number;
  start: Value;
}

/** Indexes of a world, so that a turn looks only at what is nearby. */
export class Atlas {
  readonly rooms: Map<string, Room>;
  readonly roomIds: string[];
  readonly things: Map<string, Thing>;
  readonly variables: Map<string, Variable>;
  /** Each fact's value at the start. A flag that is not listed starts false. */
  readonly start = new Map<string, Value>();
  /** What starts in each place, leaving out things that stand in several rooms. */
  readonly contents = new Map<string, string[]>();
  /** The things that stand in each room and in others too. */
  readonly shared = new Map<string, string[]>();
  readonly doors = new Set<string>();
  /** The things that can be sat on or got into. */
  readonly seats = new Set<string>();
  /** Each liquid, as it lies in the open. */
  readonly sources: string[] = [];
  /** For each container, the portions of liquid that it can hold. */
  readonly portions = new Map<string, string[]>();
  readonly followers: string[];
  /** For the first of some identical things, the rest of them. */
  readonly copies = new Map<string, string[]>();
  readonly ruledVerbs = new Set<string>();
  /** The verbs for which some rule listens for a topic or a code. */
  readonly spokenVerbs = new Set<string>();
  /** Each fact is described once: a name that is built afresh is slow to look up. */
  readonly fact = memoised((name): Fact => ({ name, code: codeOf(name), start: this.start.get(name) ?? false }));
  readonly placeFact = memoised((thing) => this.fact(placeFact(thing)));
  private readonly traitFacts = memoised(() => new Map<Trait, Fact>());
  readonly roomFact: Fact;
  /** Each thing's position in the game's files, which is the order that things are listed in. */
  private readonly order = new Map<string, number>();
  private general: string[] | undefined;
  private readonly rulesByVerb = new Map<string, [number, Rule][]>();
  private readonly rulesByThing = new Map<string, [number, Rule][]>();

  constructor(readonly world: World) {
    this.rooms = byId(world.rooms);
    this.roomIds = [...this.rooms.keys()];
    this.things = byId(world.things);
    this.variables = byId(world.variables);
    this.start.set(ROOM, world.start).set(SCORE, 0);
    this.roomFact = this.fact(ROOM);
    for (const { id, start } of world.variables) this.start.set(id, start);
    for (const { id, start, rooms, traits } of world.things) {
      this.order.set(id, this.order.size);
      this.start.set(placeFact(id), start);
      for (const trait of traits) this.start.set(traitFact(id, trait), true);
      if (start === SEVERAL) for (const room of rooms) entry(this.shared, room, () => []).push(id);
      else entry(this.contents, start, () => []).push(id);
    }
    for (const { id, traits, original, vessel } of world.things) {
      if (traits.includes("enterable")) this.seats.add(id);
      if (vessel) entry(this.portions, vessel, () => []).push(id);
      else if (original) entry(this.copies, original, () => []).push(id);
      else if (traits.includes("liquid")) this.sources.push(id);
    }
    this.followers = [...this.things.keys()].filter((id) => this.variables.has(leftBehindFact(id)));
    for (const { exits } of world.rooms) for (const { door } of exits) if (door) this.doors.add(door);
    world.rules.forEach((rule, index) => {
      for (const { verb, things, word } of rule.patterns) {
        this.ruledVerbs.add(verb);
        if (word !== undefined) this.spokenVerbs.add(verb);
        const named = things.find((thing) => thing !== "*");
        const rules = entry(named === undefined ? this.rulesByVerb : this.rulesByThing, named ?? verb, () => []);
        if (rules.at(-1)?.[0] !== index) rules.push([index, rule]);
      }
    });
  }

  room(id: string): Room {
    return known(this.rooms, id);
  }

  thing(id: string): Thing {
    return known(this.things, id);
  }

  traitFact(thing: string, trait: Trait): Fact {
    const facts = this.traitFacts(thing);
    return facts.get(trait) ?? entry(facts, trait, () => this.fact(traitFact(thing, trait)));
  }

  /** The things that are identical to this one, and come before it. */
  copiesBefore(id: string): string[] {
    const { original, vessel } = this.things.get(id) ?? {};
    if (original === undefined || vessel) return [];
    const copies = known(this.copies, original);
    return [original, ...copies.slice(0, copies.indexOf(id))];
  }

  /** The rooms with an exit through one of these doors. */
  roomsWithDoor(isWanted: (door: string) => boolean): string[] {
    return unique([...this.doors].filter(isWanted).flatMap((door) => this.thing(door).rooms));
  }

  /** Where a thing is, or would go, in a list of things that is in order. */
  positionIn(things: string[], thing: string): number {
    const rank = known(this.order, thing);
    let least = 0;
    let most = things.length;
    while (least < most) {
      const middle = (least + most) >> 1;
      if (known(this.order, things[middle] as string) < rank) least = middle + 1;
      else most = middle;
    }
    return least;
  }

  /** The rules, with their indexes and in order, that might match one of these verbs or things. */
  rulesAbout(verbs: string[], things: string[]): readonly [number, Rule][] {
    const lists: [number, Rule][][] = [];
    for (const verb of verbs) if (this.rulesByVerb.has(verb)) lists.push(known(this.rulesByVerb, verb));
    for (const thing of things) if (this.rulesByThing.has(thing)) lists.push(known(this.rulesByThing, thing));
    // Merged in pairs, as in a merge sort, since a room may hold thousands of things.
    for (let at = 0; at + 1 < lists.length; at += 2) lists.push(merged(lists[at] ?? [], lists[at + 1] ?? []));
    return lists.at(-1) ?? [];
  }

  /** The verbs, other than menus' choices, of patterns that name no particular thing. */
  get generalVerbs(): string[] {
    this.general ??= [...this.rulesByVerb.keys()].filter(
      (verb) => ![isChoice, isReply].some((is) => is({ verb, things: [] })),
    );
    return this.general;
  }
}

/** Two lists that are in order of index, as one. */
function merged(a: [number, Rule][], b: [number, Rule][]): [number, Rule][] {
  const all: [number, Rule][] = [];
  let at = 0;
  for (const each of a) {
    for (let other = b[at]; other && other[0] <= each[0]; other = b[++at]) if (other[0] < each[0]) all.push(other);
    all.push(each);
  }
  while (at < b.length) all.push(b[at++] as [number, Rule]);
  return all;
}

export const atlasOf = derived((world: World) => new Atlas(world));
