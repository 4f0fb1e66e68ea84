import { derived } from "../../core/collections.ts";
import type { Value } from "../../core/expression.ts";
import type { Renaming } from "../../core/renaming.ts";
import type { Atlas } from "./atlas.ts";
import { allDeeds } from "./deeds.ts";
import { firedFact, isBookkeeping, ROOM, SCORE, scoredFact, TEXT_PREFIX } from "./facts.ts";
import { NOWHERE, PLAYER, TRAITS, type Variable, type World } from "./world.ts";

/** For the facts that other rule sets keep in the world, by their last part: whom a fact is about. */
export type FactOwners = Record<string, (owner: string) => { kind: string; id: string; prefix?: string }>;

type Fact = [name: string, value: Value];

const ruleFlags = derived(
  ({ rules }: World) =>
    new Set(
      rules.flatMap(({ id, deeds }) => [
        ...(id === undefined ? [] : [firedFact(id)]),
        ...allDeeds(deeds).flatMap((deed) => (deed.kind === "score" ? [deed.flag] : [])),
      ]),
    ),
);

/** Reads a save's facts as facts of the game as it is now. */
export class FactReader {
  private readonly saved: Set<string>;

  constructor(
    private readonly atlas: Atlas,
    private readonly renaming: Renaming,
    private readonly owners: FactOwners,
    facts: Fact[],
  ) {
    this.saved = new Set(facts.map(([name]) => name));
  }

  /** The fact under today's ids, or nothing if it is about something that has gone. */
  current(name: string, value: Value): Fact[] {
    const { atlas } = this;
    const dot = name.lastIndexOf(".");
    const [owner, property] = [name.slice(0, dot), name.slice(dot + 1)];
    if (name === SCORE)
      return typeof value === "number" ? [[name, Math.min(value, atlas.world.maxScore)]] : this.odd(name, value);
    if (name === ROOM) return this.placed(name, "room", value, (id) => atlas.rooms.has(id));
    if (name.startsWith(TEXT_PREFIX)) return Number.isInteger(value) ? [[name, value]] : [];
    // Nothing is lost with one of these that the game no longer needs.
    if (isBookkeeping(name) && !atlas.variables.has(name)) return this.bookkeeping(name, value);
    if (name.startsWith("rule:")) return this.ruleFlag(owner.slice("rule:".length), property, value);
    if (dot < 0 || atlas.variables.has(name)) return this.variable(name, value);
    if (Object.hasOwn(this.owners, property)) return this.tally(owner, property, value);

    const isTrait = TRAITS.some((trait) => trait === property) && typeof value === "boolean";
    if (!isTrait && property !== "place") return this.odd(name, value);
    const thing = this.renaming.find("thing", owner, (id) => atlas.things.has(id));
    if (thing === undefined) return [];
    const isPlace = (id: string): boolean =>
      id === PLAYER || id === NOWHERE || atlas.rooms.has(id) || atlas.things.has(id);
    return isTrait ? [[`${thing}.${property}`, value]] : this.placed(`${thing}.place`, "room or thing", value, isPlace);
  }

  /** Whoever or whatever was in a place that has been retired goes back to where they started. */
  private placed(name: string, kind: string, value: Value, exists: (id: string) => boolean): Fact[] {
    const place = this.renaming.find(kind, String(value), exists);
    return place === undefined ? [] : [[name, place]];
  }

  private bookkeeping(name: string, value: Value): Fact[] {
    const [, kind = "", id = "", property] = /^(\w+):(.*)\.(\w+)$/.exec(name) ?? [];
    const factOf = (each: string): string => `${kind}:${each}.${property}`;
    const now = this.renaming.findIfAny(kind, id, (each) => this.atlas.variables.has(factOf(each)));
    return now === undefined ? [] : this.variable(factOf(now), value);
  }

  private ruleFlag(rule: string, property: string, value: Value): Fact[] {
    if (!/^(fired|scored\d*)$/.test(property) || typeof value !== "boolean")
      return this.odd(`rule:${rule}.${property}`, value);
    const flagOf = (id: string): string => `rule:${id}.${property}`;
    const exists = (id: string): boolean => ruleFlags(this.atlas.world).has(flagOf(id));
    // The points that a rule gave are kept whatever becomes of it, and the score never passes the most there is.
    const id = this.renaming[this.saved.has(scoredFact(rule, 0)) ? "findIfAny" : "find"]("rule", rule, exists);
    return id === undefined ? [] : [[flagOf(id), value]];
  }

  private variable(name: string, value: Value): Fact[] {
    const { variables } = this.atlas;
    const id = this.renaming.find("variable", name, (each) => variables.has(each));
    return id === undefined ? [] : this.fitted(variables.get(id) as Variable, value);
  }

  private tally(owner: string, property: string, value: Value): Fact[] {
    const { variables } = this.atlas;
    const { kind, id, prefix = "" } = (this.owners[property] as FactOwners[string])(owner);
    const factOf = (each: string): string => `${prefix}${each}.${property}`;
    // To have had none of something loses nothing.
    const now = this.renaming[value ? "find" : "findIfAny"](kind, id, (each) => variables.has(factOf(each)));
    return now === undefined ? [] : this.fitted(variables.get(factOf(now)) as Variable, value);
  }

  private fitted({ id, start, max, choices }: Variable, value: Value): Fact[] {
    if (typeof value !== typeof start || (typeof value === "number" && value < 0)) return this.odd(id, value);
    if (typeof value === "number") return [[id, Math.min(value, max ?? 0)]];
    const word = choices ? this.renaming.find("value", value as string, (each) => choices.includes(each)) : value;
    return word === undefined ? [] : [[id, word]];
  }

  private odd(name: string, value: Value): Fact[] {
    this.renaming.lack(`"${name}" to be ${JSON.stringify(value)}`);
    return [];
  }
}
