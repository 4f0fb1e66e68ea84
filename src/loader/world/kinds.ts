import { LIMITS } from "../../core/limits.ts";
import { beginnings, field, slotOf, slots } from "../positions.ts";
import { TOO_DEEP } from "../problems.ts";
import type { Declared, Register } from "../register.ts";
import type { RawThing } from "../schema/world.ts";
import { defaultName } from "./rooms.ts";

/** These add up, where any other key of a thing replaces its kind's. */
const LISTS = ["traits", "aka"] as const;
const MAPS = ["replies", "topics"] as const;

/** One map over another, still knowing where each key was written. */
function merged<T extends object>(under: T, over: T): T {
  const both = Object.assign(Object.create(null), under, over);
  // The thing's own entries are tried before those that it shares.
  slots.set(both, new Map([...(slots.get(over) ?? []), ...(slots.get(under) ?? []), ...(slots.get(over) ?? [])]));
  beginnings.set(both, slotOf(over));
  return both;
}

/** The kinds of a game, which hand their keys on to things and to other kinds. */
export class Kinds {
  private readonly raws: Map<string, RawThing>;

  constructor(
    private readonly register: Register,
    private readonly declared: Declared<RawThing>[],
  ) {
    this.raws = new Map(declared.map(({ key, entry }) => [key.value, entry.value]));
  }

  /** A thing with the keys of its kinds, and the ids of those kinds. */
  inherit(own: RawThing): { raw: RawThing; kinds: string[] } {
    const kinds: string[] = [];
    let raw = own;
    for (let named = field(own, "kind"); named; ) {
      const kind = this.raws.get(this.register.referApart(named, "kind"));
      if (kind === undefined) break;
      if (kinds.includes(named.value) || kinds.length > LIMITS.nesting) {
        this.register.fault(named, kinds.includes(named.value) ? `"${named.value}" is a kind of itself.` : TOO_DEEP);
        break;
      }
      kinds.push(named.value);
      raw = withKind(raw, kind, named.value);
      this.register.expand(named, 1 + MAPS.flatMap((key) => Object.keys(kind[key] ?? {})).length);
      named = field(kind, "kind");
    }
    return { raw, kinds };
  }

  /** Lets each kind stand for its things. */
  enrol(members: Map<string, string[]>): void {
    const { glossary } = this.register;
    for (const { key } of this.declared) {
      const things = members.get(key.value) ?? [];
      if (!glossary.things.has(key.value))
        glossary.groups.set(
          key.value,
          things.flatMap((id) => glossary.groups.get(id) ?? id),
        );
      else if (things.some((id) => id !== key.value))
        this.register.fault(
          key,
          `"${key.value}" is also the id of a thing, so a rule could mean either. Rename one of them.`,
        );
    }
  }
}

function withKind(raw: RawThing, kind: RawThing, id: string): RawThing {
  const both = merged(kind, raw);
  for (const key of LISTS) Object.assign(both, { [key]: [raw[key] ?? [], kind[key] ?? []].flat() });
  for (const key of MAPS) if (raw[key] && kind[key]) both[key] = merged(kind[key], raw[key]);
  both.aka = [...(both.aka as string[]), defaultName(id)];
  return both;
}
