import { entry, unique } from "../../core/collections.ts";
import type { Expression, Value } from "../../core/expression.ts";
import type { Atlas } from "../../rules/world/atlas.ts";
import { allDeeds } from "../../rules/world/deeds.ts";
import { firedFact, placeFact, ROOM, traitFact } from "../../rules/world/facts.ts";
import { HERE, IT, NOWHERE, PLAYER, type Rule, SEVERAL, type Trait } from "../../rules/world/world.ts";
import { Exhausted } from "../budget.ts";

/** The most values that a counter can have and still be followed. */
const WIDEST = 20_000;
/** A counter this wide is followed only if it can change what happens, and not just what is said. */
const WIDE = 100;

/** Whether a rule changes more than the score. */
export const hasEffects = ({ deeds, once }: Rule): boolean =>
  once === true || allDeeds(deeds).some(({ kind }) => !["say", "refuse", "score", "if", "chance"].includes(kind));

export function factsIn(expression: Expression | undefined): string[] {
  switch (expression?.op) {
    case "fact":
      return [expression.fact];
    case "not":
      return factsIn(expression.of);
    case "and":
    case "or":
      return expression.of.flatMap(factsIn);
    case "apply":
      return [...factsIn(expression.left), ...factsIn(expression.right)];
    default:
      return [];
  }
}

/**
 * What could ever change, and to what, judged from the game's text alone. It may allow too much. If it allowed
 * too little, the write that it missed would be an error and never a wrong proof.
 */
export class Census {
  /** The author's variables that no condition depends on. */
  readonly ignored: Set<string>;
  private readonly marks = new Map<string, Set<string>>();
  /** The places to which rules move each thing. */
  readonly moves = new Map<string, string[]>();
  private readonly flags = new Set<string>();
  private readonly places = new Map<string, string[]>();
  private readonly outer = new Map<string, string[]>();
  private readonly holders: string[];

  constructor(readonly atlas: Atlas) {
    const { rules, things } = atlas.world;
    for (const rule of rules) {
      if (rule.once) this.flags.add(firedFact(rule.id as string));
      for (const deed of allDeeds(rule.deeds)) {
        if (deed.kind === "move") entry(this.moves, deed.thing, () => []).push(deed.place);
        if (deed.kind !== "mark") continue;
        entry(this.marks, deed.thing, () => new Set()).add(deed.trait);
        if (deed.trait === "worn") entry(this.moves, deed.thing, () => []).push(PLAYER);
      }
    }
    this.holders = things.map(({ id }) => id).filter((id) => this.may(id, "container") || this.may(id, "surface"));
    this.ignored = this.untested();
  }

  /** Whether a thing has a trait at the start, or might come to. */
  may(thing: string, trait: Trait): boolean {
    return this.atlas.thing(thing).traits.includes(trait) || this.varies(thing, trait);
  }

  isPortable(thing: string): boolean {
    return !this.atlas.thing(thing).traits.includes("fixed") || this.varies(thing, "fixed");
  }

  /** Where a thing might be, with where it starts first. */
  placesOf(thing: string): string[] {
    return entry(this.places, thing, () => {
      const { rooms, things } = this.atlas.world;
      const anyRoom = (): string[] => rooms.map(({ id }) => id);
      const moved = [thing, IT].flatMap((subject) => this.moves.get(subject) ?? []);
      const handled = this.isPortable(thing) || this.may(thing, "worn") ? [PLAYER, ...this.holders] : [];
      const targets = [...moved, ...handled].flatMap((place) => {
        if (place === IT) return things.map(({ id }) => id);
        return place === HERE ? anyRoom() : place === PLAYER ? [PLAYER, ...anyRoom()] : [place];
      });
      const all = [this.atlas.thing(thing).start, ...targets, ...(this.may(thing, "edible") ? [NOWHERE] : [])];
      return unique(all).filter((place) => place !== thing);
    });
  }

  /** The things that a thing might be directly inside. */
  holdersOf(thing: string): string[] {
    return entry(this.outer, thing, () => this.placesOf(thing).filter((place) => this.atlas.things.has(place)));
  }

  /** The most things that a thing might be inside at once. */
  deepestNesting(thing: string): number {
    const around = new Set([thing]);
    for (const inner of around) for (const holder of this.holdersOf(inner)) around.add(holder);
    return around.size - 1;
  }

  /** The rooms in which a thing might be within reach. Undefined means any. */
  roomsOf(thing: string, seen = new Set<string>()): string[] | undefined {
    seen.add(thing);
    const rooms: string[] = [];
    for (const place of this.placesOf(thing)) {
      if (place === SEVERAL) rooms.push(...this.atlas.thing(thing).rooms);
      else if (this.atlas.rooms.has(place)) rooms.push(place);
      else if (place !== NOWHERE && !seen.has(place)) {
        const outer = place === PLAYER ? undefined : this.roomsOf(place, seen);
        if (outer === undefined) return undefined;
        rooms.push(...outer);
      }
    }
    return unique(rooms);
  }

  /** The values that a fact might have, with its starting value first. */
  rangeOf(fact: string): Value[] {
    const start = this.atlas.start.get(fact) ?? false;
    const variable = this.atlas.variables.get(fact);
    if (fact === ROOM) return unique([start, ...this.atlas.rooms.keys()]);
    if (variable?.max !== undefined) {
      if (variable.max > WIDEST) throw new Exhausted("memory");
      return unique([start, ...Array.from({ length: variable.max + 1 }, (_, count) => count)]);
    }
    if (variable || this.flags.has(fact)) return unique([start, ...(variable?.choices ?? [false, true])]);
    const [thing = "", trait] = fact.split(".");
    if (fact === placeFact(thing)) return this.placesOf(thing);
    return fact === traitFact(thing, trait as Trait) && this.varies(thing, trait as Trait) ? [start, !start] : [start];
  }

  private varies(thing: string, trait: Trait): boolean {
    const marked = (each: Trait): boolean =>
      this.marks.get(thing)?.has(each) === true || this.marks.get(IT)?.has(each) === true;
    if (marked(trait)) return true;
    const { traits, key } = this.atlas.thing(thing);
    if (trait === "open") return this.may(thing, "openable") || marked("locked");
    if (trait === "locked") return key !== undefined || (traits.includes("locked") && marked("open"));
    if (trait === "on") return this.may(thing, "switchable");
    return trait === "worn" && this.may(thing, "wearable");
  }

  private untested(): Set<string> {
    const { rooms, rules, variables } = this.atlas.world;
    const deeds = rules.flatMap((rule) => allDeeds(rule.deeds));
    const isNarrow = (fact: string): boolean => (this.atlas.variables.get(fact)?.max ?? 0) <= WIDE;
    const tested = new Set([
      ...rooms.flatMap(({ dark, exits }) => [dark, ...exits.map(({ when }) => when)]).flatMap(factsIn),
      ...rules.flatMap((rule) =>
        factsIn(rule.when).filter((fact) => rule.timing === "on" || hasEffects(rule) || isNarrow(fact)),
      ),
      ...deeds.flatMap((deed) => (deed.kind === "if" ? factsIn(deed.condition) : [])),
      ...deeds.flatMap((deed) =>
        deed.kind === "chance" ? deed.options.flatMap(({ condition }) => factsIn(condition)) : [],
      ),
    ]);
    for (const fact of tested) {
      for (const deed of deeds)
        if (deed.kind === "set" && deed.variable === fact) for (const each of factsIn(deed.to)) tested.add(each);
    }
    return new Set(variables.map(({ id }) => id).filter((id) => !tested.has(id)));
  }
}
