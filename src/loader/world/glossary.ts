import { entry } from "../../core/collections.ts";
import type { Expression } from "../../core/expression.ts";
import type { Text } from "../../core/text.ts";
import type { Thing, Trait, Variable } from "../../rules/world/world.ts";
import type { Written } from "../positions.ts";
import type { Register } from "../register.ts";

/** A conversation, as far as a rule that opens it needs to know. */
export interface Opener {
  say: Text | undefined;
  /** The character whose conversation it is, or leads to it. */
  speaker?: string;
}

/** The ids that stand for several things, several rooms or a condition, and the variables that the engine keeps for itself. */
export class Glossary {
  /** Every thing, before its texts are compiled. */
  readonly things = new Map<string, Thing>();
  /** Each kind, and each thing that has copies or portions, with all the things that it stands for. */
  readonly groups = new Map<string, string[]>();
  readonly regions = new Map<string, string[]>();
  readonly conditions = new Map<string, () => Expression>();
  /** How many turns each timer runs for. */
  readonly timers = new Map<string, number>();
  readonly conversations = new Map<string, Opener>();
  readonly kept = new Map<string, Variable>();
  /** How often each text with a sequence in it has been met, so that two copies of it vary apart. */
  readonly sequences = new Map<string, number>();

  constructor(private readonly register: Register) {}

  /** Declares one of the engine's own variables, and gives its id. */
  keep(variable: Variable): string {
    return entry(this.kept, variable.id, () => variable).id;
  }

  is(thing: string, trait: Trait): boolean {
    return this.things.get(thing)?.traits.includes(trait) ?? false;
  }

  thingsWith(trait: Trait): string[] {
    return [...this.things.keys()].filter((thing) => this.is(thing, trait));
  }

  /** The things that an id stands for. There are none if it is faulty. */
  thingsCalled(written: Written<unknown>, special: string[] = [], id = String(written.value)): string[] {
    return this.spelt(written, this.groups.get(id)) ?? this.one(written, ["thing"], special, id, this.groups);
  }

  roomsCalled(written: Written<unknown>, id = String(written.value)): string[] {
    return this.spelt(written, this.regions.get(id)) ?? this.one(written, ["room"], [], id, this.regions);
  }

  placesCalled(written: Written<unknown>, special: string[], id = String(written.value)): string[] {
    const [region, group] = [this.regions.get(id), this.groups.get(id)];
    const isThing = group !== undefined || this.things.has(id);
    // Nothing can be in a liquid, so a river and its region may share a name.
    if (region && isThing && !this.is(id, "liquid"))
      this.register.fault(written, `"${id}" could be the region or the thing. Rename one of them.`, id);
    return this.spelt(written, region ?? group) ?? this.one(written, ["room", "thing"], special, id, this.regions);
  }

  private spelt(written: Written<unknown>, members: string[] | undefined): string[] | undefined {
    if (members) this.register.expand(written, members.length);
    return members;
  }

  private one(
    written: Written<unknown>,
    kinds: string[],
    special: string[],
    id: string,
    others: Map<string, unknown>,
  ): string[] {
    const found = this.register.refer(written, kinds, special, id, others.keys());
    return found === undefined ? [] : [found];
  }
}
