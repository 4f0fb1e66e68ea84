import { entry } from "../core/collections.ts";
import { LIMITS } from "../core/limits.ts";
import { didYouMean } from "../core/spelling.ts";
import { figure, listed, withArticle } from "../core/words.ts";
import type { Origin, Variable } from "../rules/world/world.ts";
import type { Pictures } from "./pictures.ts";
import { entries, type Slot, slots, spotOf, type Written } from "./positions.ts";
import type { Problems } from "./problems.ts";
import { Glossary } from "./world/glossary.ts";

/** What an id is the id of, as messages call it: "room", "spell". */
export type Kind = string;

/** An id, and what was written under it. */
export interface Declared<T> {
  key: Written<string>;
  entry: Written<T>;
}

export const RESERVED = new Set("player here nowhere any it and or not in is at has true false".split(" "));
export const ID = /^[\p{L}\p{N}\p{M}_]+(?:-[\p{L}\p{N}\p{M}_]+)*$/u;

/** The ids that a game declares. Everything that refers to one is checked here. */
export class Register {
  /** Missing for a variable whose declaration is faulty, so that its uses are not reported too. */
  readonly variables = new Map<string, Variable>();
  /** The game has a hero. */
  isRpg = false;
  /** Some text shows the hero's name. */
  namesHero = false;
  /** For each room, the choices that must be done for it to count as cleared. */
  readonly stages = new Map<string, string[]>();
  /** What the world's ids stand for, where that is more than themselves. */
  readonly glossary: Glossary = new Glossary(this);
  private expansions = 0;
  private readonly choiceWords = new Set<string>();
  private readonly others = new Map<Kind, Register>();
  private readonly declared = new Map<string, { kind: Kind; slot: Slot }>();

  constructor(
    private readonly problems: Problems,
    readonly pictures: Pictures,
  ) {}

  /** Counts what one word has been spelt out as, so that a small file cannot stand for a vast game. */
  expand(written: { slot: Slot }, count: number): void {
    this.expansions += count;
    if (this.expansions > LIMITS.expansions)
      this.problems.stop(
        spotOf(written),
        `The game's kinds, counts, regions and named conditions stand for more than the limit of ${figure(LIMITS.expansions)} patterns, conditions and effects.`,
      );
  }

  /** The register of a kind that has a namespace to itself. */
  apart(kind: Kind): Register {
    return entry(this.others, kind, () => new Register(this.problems, this.pictures));
  }

  /** Like `refer`, for a kind that has a namespace to itself. "" if there is no such id. */
  referApart(written: Written<unknown>, kind: Kind, id?: string): string {
    return this.apart(kind).refer(written, [kind], [], id) ?? "";
  }

  /** Declares the ids of one section of each of a game's files, and gives the entries. */
  declareAll<T>(maps: (Record<string, T> | undefined)[], kind: Kind): Declared<T>[] {
    return maps.flatMap((map) => {
      // An entry that was cut out as faulty keeps its id, so that nothing which mentions it is reported too.
      for (const [id, slot] of (map && slots.get(map)) ?? []) {
        if (!Object.hasOwn(map as object, id)) this.declare({ value: String(id), slot }, kind);
      }
      return entries(map).filter(({ key }) => this.declare(key, kind));
    });
  }

  /** Reports a problem with a value, or with one word in it. */
  fault(written: { slot: Slot }, message: string, word?: string): undefined {
    return this.problems.report(spotOf(written, word), message);
  }

  originOf(written: { slot: Slot }): Origin {
    const { file, key } = written.slot;
    return { file: file.name, line: file.lines.linePos(key).line };
  }

  /** False if the id is taken, in which case the second declaration is left out. */
  declare(id: Written<string>, kind: Kind, mayBeOdd = false): boolean {
    const earlier = this.declared.get(id.value);
    if (earlier) {
      const { file, line } = this.originOf(earlier);
      this.fault(id, `"${id.value}" is already the id of ${withArticle(earlier.kind)}, at ${file}:${line}.`);
      return false;
    }
    if (RESERVED.has(id.value)) this.fault(id, `"${id.value}" is a reserved word, so it cannot be an id.`);
    else if (!mayBeOdd && !ID.test(id.value)) {
      const tidy = id.value.trim().replace(/[^\p{L}\p{N}\p{M}]+/gu, "_");
      this.fault(id, `An id holds only letters, digits, "_" and "-". Try "${tidy}", and give it a name.`);
    }
    this.declared.set(id.value, { kind, slot: id.slot });
    return true;
  }

  define(variable: Variable): void {
    this.variables.set(variable.id, variable);
    for (const word of variable.choices ?? []) this.choiceWords.add(word);
  }

  /** Whether a word is an id, or a value of some variable. */
  knows(word: string): boolean {
    return (
      this.declared.has(word) ||
      this.choiceWords.has(word) ||
      [...this.others.values()].some((each) => each.knows(word))
    );
  }

  kindOf(id: string): Kind | undefined {
    return this.declared.get(id)?.kind;
  }

  /** Every id of every kind, with where it was declared. */
  declarations(): { id: string; kind: Kind; slot: Slot }[] {
    const own = [...this.declared].map(([id, declaration]) => ({ id, ...declaration }));
    return [...own, ...[...this.others.values()].flatMap((each) => each.declarations())];
  }

  idsOf(...kinds: Kind[]): string[] {
    return [...this.declared].flatMap(([id, { kind }]) => (kinds.includes(kind) ? [id] : []));
  }

  /** The id, if it is one of these kinds or one of the special words. `id` defaults to the whole value. */
  refer(
    written: Written<unknown>,
    kinds: Kind[],
    special: string[] = [],
    id = String(written.value),
    alike: Iterable<string> = [],
  ): string | undefined {
    const meant = id.replace(".", "/");
    const kind = this.kindOf(meant);
    if (special.includes(id) || (kind && kinds.includes(kind))) return meant;
    const wanted = listed(kinds, "or");
    if (kind)
      return this.fault(written, `"${id}" is ${withArticle(kind)}, and ${withArticle(wanted)} is needed here.`, id);
    if (id === "it") return this.fault(written, `"it" needs a "*" in each of the rule's patterns.`, id);
    return this.fault(
      written,
      `There is no ${wanted} "${id}".${didYouMean(id, [...this.idsOf(...kinds), ...special, ...alike])}`,
      id,
    );
  }
}
