import { holds, type Scope, type Value } from "../../core/expression.ts";
import { LIMITS } from "../../core/limits.ts";
import { lookUp, put, type Table } from "../../core/table.ts";
import { type Atlas, atlasOf, type Fact } from "./atlas.ts";
import { ROOM, SEAT } from "./facts.ts";
import type { Query, Senses, Test } from "./questions.ts";
import { answer, canSee, showsContents } from "./questions.ts";
import { HERE, NOWHERE, PLAYER, SEVERAL, type Trait, type World } from "./world.ts";

export interface WorldState {
  /** The facts that play has set. The rest are as the author wrote them. */
  facts: Table<Value>;
  /** An index of `facts`: what is in each place that something has entered or left. */
  contents: Table<string[]>;
  /** The player's place among `facts`, which nearly everything asks for. */
  room: string;
  visited: Table<true>;
  /** The room before this one, for `back`. */
  from: string | null;
}

const NOTHING: string[] = [];

const withFact = (facts: Table<Value>, { name, code }: Fact, value: Value): Table<Value> =>
  put(facts, name, value, code);

/** The player, standing in the world at one moment: what they can see, reach and change. */
export class Adventurer implements Scope, Senses<boolean> {
  readonly atlas: Atlas;

  constructor(
    world: World,
    /** Replaced, never changed, by the methods that write. */
    public state: WorldState,
  ) {
    this.atlas = atlasOf(world);
  }

  get room(): string {
    return this.state.room;
  }

  read(fact: string): Value {
    return this.current(this.atlas.fact(fact));
  }

  ask(question: string, about: string[]): Value {
    if (question === "name") return this.atlas.thing(about[0] as string).name;
    if (question === "count") return about.slice(1).filter((thing) => this.isIn(thing, about[0] as string)).length;
    return answer(this, question as Query, about);
  }

  truth(holds: boolean): boolean {
    return holds;
  }

  not(truth: boolean): boolean {
    return !truth;
  }

  and(first: boolean, second: () => boolean): boolean {
    return first && second();
  }

  or(first: boolean, second: () => boolean): boolean {
    return first || second();
  }

  equals(fact: string, value: string): boolean {
    return this.read(fact) === value;
  }

  areTogether(thing: string, other: string): boolean {
    return this.placeOf(thing) === this.placeOf(other);
  }

  /** What the player is directly in or on. */
  get seat(): string | undefined {
    const seat = this.atlas.seats.size > 0 && (this.read(SEAT) as string);
    return seat && seat !== NOWHERE && this.ask("inside", [seat]) ? seat : undefined;
  }

  /** The first of the copies of a thing that cannot be told from it, leaving out `others`. */
  firstLike(thing: string, others: string[] = []): string {
    const earlier = this.atlas.copiesBefore(thing);
    return earlier.find((copy) => !others.includes(copy) && this.ask("alike", [copy, thing])) ?? thing;
  }

  isIn(thing: string, place: string): boolean {
    return this.liesIn(thing, this.placeOf(thing), place === HERE ? this.room : place);
  }

  isInside(thing: string, place: string, test: Test): boolean {
    const wanted = place === HERE ? this.room : place;
    for (let inner = thing; ; ) {
      const holder = this.placeOf(inner);
      if (this.liesIn(inner, holder, wanted)) return true;
      if (!this.atlas.things.has(holder) || !test(this, holder)) return false;
      inner = holder;
    }
  }

  someNear(test: Test): boolean {
    const near = [...this.contentsOf(PLAYER), ...this.contentsOf(this.room)];
    for (const thing of near) {
      if (test(this, thing)) return true;
      for (const inner of this.filedUnder(thing)) near.push(inner);
    }
    return false;
  }

  holdsAtLeast(count: number, place: string, test: Test): boolean {
    return this.contentsOf(place).filter((thing) => test(this, thing)).length >= count;
  }

  isDark(): boolean {
    const { dark } = this.atlas.room(this.room);
    return dark !== undefined && holds(dark, this);
  }

  is(thing: string, trait: Trait): boolean {
    return this.current(this.atlas.traitFact(thing, trait)) === true;
  }

  placeOf(thing: string): string {
    return this.current(this.atlas.placeFact(thing)) as string;
  }

  hasVisited(room: string): boolean {
    return lookUp(this.state.visited, room) === true;
  }

  /** What is directly in a room, in a thing or on the player. */
  contentsOf(place: string): string[] {
    const own = this.filedUnder(place);
    const shared = this.atlas.shared.get(place)?.filter((thing) => this.placeOf(thing) === SEVERAL);
    return shared ? [...own, ...shared] : own;
  }

  showsContents(thing: string): boolean {
    return showsContents(this, thing);
  }

  canSee(): boolean {
    return !this.isDark() || canSee(this);
  }

  /** Everything that can be handled now, with what is carried first, leaving out what is inside more than `deepest` things. */
  inReach(deepest: number = LIMITS.things): string[] {
    const carried = this.exposedIn(PLAYER, [], deepest);
    if (this.canSee()) return this.exposedIn(this.room, carried, deepest);
    const doors = this.contentsOf(this.room).filter((thing) => this.atlas.doors.has(thing));
    return [...carried, ...doors, ...(this.seat ? [this.seat] : [])];
  }

  write(fact: string, value: Value): void {
    const { facts, contents, room, visited, from } = this.state;
    const written = withFact(facts, this.atlas.fact(fact), value);
    if (written !== facts)
      this.state = { facts: written, contents, room: fact === ROOM ? `${value}` : room, visited, from };
  }

  move(thing: string, place: string): void {
    const from = this.placeOf(thing);
    if (from === place) return;
    const left = this.filedUnder(from);
    const joined = this.filedUnder(place);
    const was = this.atlas.positionIn(left, thing);
    const { facts, contents, room, visited } = this.state;
    // A thing that stands in several rooms is filed under none.
    const emptied = left[was] === thing ? put(contents, from, left.toSpliced(was, 1)) : contents;
    this.state = {
      facts: withFact(facts, this.atlas.placeFact(thing), place),
      contents: put(emptied, place, joined.toSpliced(this.atlas.positionIn(joined, thing), 0, thing)),
      room,
      visited,
      from: this.state.from,
    };
  }

  walk(room: string): void {
    const { facts, contents, visited } = this.state;
    this.state = {
      facts: withFact(facts, this.atlas.roomFact, room),
      contents,
      room,
      visited: this.hasVisited(room) ? visited : put(visited, room, true),
      from: this.room,
    };
  }

  private current({ name, code, start }: Fact): Value {
    return lookUp(this.state.facts, name, code) ?? start;
  }

  private filedUnder(place: string): string[] {
    return lookUp(this.state.contents, place) ?? this.atlas.contents.get(place) ?? NOTHING;
  }

  private exposedIn(place: string, found: string[] = [], deepest: number = LIMITS.things): string[] {
    let next = found.length;
    for (const thing of this.contentsOf(place)) found.push(thing);
    for (let depth = 0; depth < deepest && next < found.length; depth++) {
      for (const end = found.length; next < end; next++) {
        const inside = this.filedUnder(found[next] as string);
        if (inside.length > 0 && this.showsContents(found[next] as string)) found.push(...inside);
      }
    }
    return found;
  }

  private liesIn(thing: string, actual: string, place: string): boolean {
    return actual === place || (actual === SEVERAL && this.atlas.thing(thing).rooms.includes(place));
  }
}
