import { entry, grouped, unique } from "../../core/collections.ts";
import type { Expression, Value } from "../../core/expression.ts";
import { factsIn } from "../../core/expression.ts";
import type { Atlas } from "../../rules/world/atlas.ts";
import { placeFact, ROOM as ROOM_FACT } from "../../rules/world/facts.ts";
import { type Variable as Declared, HERE, NOWHERE, PLAYER, SEVERAL } from "../../rules/world/world.ts";
import { ceilingOf } from "./ceiling.ts";
import type { Census } from "./census.ts";
import type { Variable } from "./model.ts";
import { NONE, range, union, type Values, valuesOf } from "./values.ts";

/** Gives each fact that can change a variable. */
export class Variables {
  readonly all: Variable[] = [];
  readonly starts: number[] = [];
  private readonly byFact = new Map<string, number>();
  private readonly placeNumbers: Map<string, number>;
  /** For each counter whose last number stands for more, the most that it can really be. */
  readonly beyond = new Map<number, number>();

  constructor(
    private readonly atlas: Atlas,
    census: Census,
    private readonly declared: Map<string, Declared>,
    expand: (expression: Expression) => Expression,
  ) {
    const { roomIds, world } = atlas;
    const holders = [...census.places].flatMap(([thing, places]) => [atlas.thing(thing).start, ...places]);
    const names = unique([...roomIds, PLAYER, NOWHERE, SEVERAL, ...holders.filter((place) => place !== HERE)]);
    this.placeNumbers = new Map(names.map((name, number) => [name, number]));
    const rooms = range(0, roomIds.length - 1);
    const addPlace = (fact: string, start: string, domain: Values): number =>
      this.add({ fact, kind: "place", names, size: domain.at(-1) as number, domain }, this.placeNumber(start));
    addPlace(ROOM_FACT, world.start, rooms);
    for (const [thing, places] of census.places) {
      const { start } = atlas.thing(thing);
      const named = valuesOf([start, ...places].flatMap((place) => this.placeNumbers.get(place) ?? []));
      addPlace(placeFact(thing), start, union(named, places.has(HERE) ? rooms : NONE));
    }

    const uses = [...census.comparisons].map(expand).flatMap((each) => factsIn(each).map((fact) => ({ fact, each })));
    const comparisons = grouped(uses, ({ fact }) => fact);
    for (const [fact, writes] of census.writes) {
      const { start = this.startOf(fact), max, choices = [false, true] } = declared.get(fact) ?? {};
      if (typeof start === "number") {
        const ceiling = ceilingOf(start, max ?? 0, comparisons.get(fact)?.map(({ each }) => each) ?? [], [...writes]);
        const index = this.addCounter(fact, Math.min(start, ceiling), ceiling);
        if (ceiling < (max ?? 0)) this.beyond.set(index, max as number);
        (this.all[index] as Variable).isCapped = this.beyond.has(index);
      } else if (!census.isConstant(fact))
        this.add(
          { fact, kind: "other", names: choices, size: choices.length, domain: range(0, choices.length - 1) },
          (choices as Value[]).indexOf(start),
        );
    }
  }

  /** Undefined for a fact that never changes. */
  indexOf(fact: string): number | undefined {
    return this.byFact.get(fact);
  }

  startOf(fact: string): Value {
    return this.declared.get(fact)?.start ?? this.atlas.start.get(fact) ?? false;
  }

  /** -1 for a place that nothing is ever moved to or from. */
  placeNumber(place: string): number {
    return this.placeNumbers.get(place) ?? -1;
  }

  addCounter(fact: string, start: number, most: number): number {
    return this.add({ fact, kind: "counter", names: [], size: most + 1, domain: range(0, most) }, start);
  }

  private add(variable: Variable, start: number): number {
    return entry(this.byFact, variable.fact, () => {
      this.starts.push(start);
      return this.all.push(variable) - 1;
    });
  }
}
