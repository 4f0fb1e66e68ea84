import { known, unique } from "../../core/collections.ts";
import type { Expression } from "../../core/expression.ts";
import { ALWAYS, and, not, or, value } from "../../core/expression.ts";
import type { Deed } from "../../rules/world/deeds.ts";
import { ask, equals, held, placed, SEAT } from "../../rules/world/facts.ts";
import type { Thing } from "../../rules/world/world.ts";
import { HERE, IT, NOWHERE, PLAYER, SEVERAL } from "../../rules/world/world.ts";
import type { Setting } from "../expressions.ts";
import type { Written } from "../positions.ts";
import type { Register } from "../register.ts";
import type { Glossary } from "./glossary.ts";
import { assigning, firstOf, provided } from "./plain-deeds.ts";
/** Compiles the effects that move things, where an id may stand for any one of several. */
export class Moves {
  private readonly glossary: Glossary;
  private readonly register: Register;
  private readonly it: string[];

  constructor(private readonly setting: Setting) {
    this.register = setting.register;
    this.glossary = setting.register.glossary;
    this.it = setting.hasIt ? [IT] : [];
  }

  move(name: Written<string>, to: Written<string>, isAlone?: boolean): Deed[] {
    const { glossary } = this;
    if (name.value === PLAYER) return this.movePlayer(to);
    const things = glossary.thingsCalled(name, [PLAYER, ...this.it]);
    if (name.value === to.value) this.register.fault(to, `"${name.value}" cannot go inside itself.`);
    return this.onOne(to, this.destinations(to), (place) => {
      if (things.some((thing) => glossary.is(thing, "liquid"))) return this.pour(name, things, place);
      const isElsewhere = (thing: string): Expression =>
        not(place === PLAYER ? ask("has", thing) : placed(thing, place));
      return this.onOne(name, things, (thing) => [{ kind: "move", thing, place, isAlone }], isElsewhere);
    });
  }

  /** Runs deeds for the thing that an id names. Of several, that is the one acted on, or else as for a move. */
  onNamed(name: Written<string>, deedsFor: (thing: string) => Deed[]): Deed[] {
    const things = this.glossary.thingsCalled(name, this.it);
    return this.setting.itIsOne === name.value ? deedsFor(IT) : this.onOne(name, things, deedsFor);
  }

  moveAll(from: Written<string>, to: Written<string>): Deed[] {
    const { glossary } = this;
    const holders = glossary.placesCalled(from, [PLAYER, HERE, ...this.it]);
    // A room keeps its furniture and its people.
    const things = [...glossary.things.values()].filter(
      ({ traits, start, vessel }) =>
        !traits.includes("fixed") ||
        [start, vessel].some(
          (place = "") => glossary.things.has(place) && holders.some((holder) => holder === place || holder === IT),
        ),
    );
    this.register.expand(from, things.length * holders.length);
    return this.onOne(to, this.destinations(to), (place) =>
      things.map(({ id }) =>
        provided(or(...holders.map((holder) => placed(id, holder))), [{ kind: "move", thing: id, place }]),
      ),
    );
  }

  swap([first, second]: Written<string>[]): Deed[] {
    const { glossary, register } = this;
    if (!first || !second) return [];
    const named = [first, second].flatMap((each) => glossary.groups.get(each.value) ?? each.value);
    const unfit = named.find((id) => glossary.is(id, "liquid") || glossary.things.get(id)?.start === SEVERAL);
    if (unfit)
      return (
        register.fault(first, `"${unfit}" is a liquid or is in several rooms, so it has no one place to swap.`) ?? []
      );
    if (first.value === second.value) return register.fault(second, "It takes two different things to swap.") ?? [];
    const places = [NOWHERE, PLAYER, ...register.idsOf("room"), ...this.holders()];
    const noted = glossary.keep({ id: "(swapped place)", start: NOWHERE, choices: places });
    return this.onNamed(first, (a) =>
      this.onNamed(second, (b) => {
        register.expand(first, 3 * places.length);
        const moving = (thing: string, place: string): Deed => ({ kind: "move", thing, place });
        return [
          firstOf(places.map((place) => [placed(a, place), [assigning(noted, place), moving(a, NOWHERE)]])),
          firstOf(places.map((place) => [placed(b, place), [moving(b, NOWHERE), moving(a, place)]])),
          firstOf(places.map((place) => [equals(noted, place), [moving(b, place)]])),
          assigning(noted, NOWHERE),
        ];
      }),
    );
  }

  /** The things that something can be in. */
  private holders(): string[] {
    const { glossary } = this;
    const starts = [...glossary.things.values()]
      .map(({ start }) => start)
      .filter((start) => glossary.things.has(start));
    return unique([
      ...glossary.thingsWith("container"),
      ...glossary.thingsWith("surface"),
      ...glossary.thingsWith("character"),
      ...starts,
    ]);
  }

  private destinations(to: Written<string>): string[] {
    const { glossary, register } = this;
    if (glossary.regions.has(to.value) && !glossary.things.has(to.value))
      return register.fault(to, `"${to.value}" is a region, and one place is needed here.`) ?? [];
    if (this.setting.itIsOne === to.value) return [IT];
    return (
      glossary.groups.get(to.value) ?? [
        register.refer(to, ["room", "thing"], [PLAYER, HERE, NOWHERE, ...this.it]) ?? "",
      ]
    );
  }

  private movePlayer(to: Written<string>): Deed[] {
    const { glossary, register } = this;
    const going = (place: string): Deed => ({ kind: "move", thing: PLAYER, place });
    if (!glossary.is(to.value, "enterable")) return [going(register.refer(to, ["room"]) ?? "")];
    const rooms = register.idsOf("room");
    register.expand(to, rooms.length);
    const seated = assigning(SEAT, to.value);
    return [
      firstOf([
        [placed(to.value, HERE), [seated]],
        ...rooms.map((room): [Expression, Deed[]] => [placed(to.value, room), [going(room), seated]]),
      ]),
    ];
  }

  /** A liquid that is moved to a container fills it, and one that is moved to nowhere is used up. */
  private pour(name: Written<string>, things: string[], place: string): Deed[] {
    const { glossary } = this;
    const all = things.map((id) => known(glossary.things, id));
    const [source, portions] = [all.find(({ vessel }) => !vessel)?.id ?? "", all.filter(({ vessel }) => vessel)];
    const moving = (thing: string, to: string): Deed => ({ kind: "move", thing, place: to });
    const isNamed = this.setting.itIsOne === name.value;
    const isPoured = isNamed ? or(...portions.map(({ id }) => equals(IT, id))) : value(false);
    const spent = isNamed ? [moving(IT, NOWHERE)] : [];
    if (place === PLAYER) return this.register.fault(name, "A liquid cannot be held. Move it to a container.") ?? [];
    if (place === NOWHERE) {
      // An endless source goes only when there is none in any container, since a timer may run wherever the player is.
      const isDrawn = (thing: string): Expression => not(placed(thing, NOWHERE));
      const drawn = portions.map(({ id }) => id);
      const nearest = this.onOne(name, drawn, (thing) => [moving(thing, NOWHERE)], isDrawn);
      return [provided(isPoured, spent, [provided(or(...drawn.map(isDrawn)), nearest, [moving(source, NOWHERE)])])];
    }
    const filling = ({ id, vessel = "" }: Thing): Deed[] => [
      ...[...glossary.things.values()]
        .filter((other) => other.vessel === vessel)
        .map((other) => moving(other.id, NOWHERE)),
      moving(id, vessel),
    ];
    const portion = portions.find(({ vessel }) => vessel === place);
    if (place === IT) return [firstOf(portions.map((each) => [equals(IT, each.vessel as string), filling(each)]))];
    return portion ? [provided(isPoured, spent), ...filling(portion)] : [moving(source, place)];
  }

  /** Runs deeds for one of some things: a carried one first, then one that is here, and then one that is out of play. */
  private onOne(
    written: Written<unknown>,
    things: string[],
    deedsFor: (thing: string) => Deed[],
    isFit?: (thing: string) => Expression,
  ): Deed[] {
    if (things.length < 2) return things.flatMap(deedsFor);
    const tiers = [
      held,
      (id: string) => ask("has", id),
      (id: string) => ask("here", id),
      (id: string) => placed(id, NOWHERE),
      () => ALWAYS,
    ];
    this.register.expand(written, tiers.length * things.length);
    return [
      firstOf(
        tiers.flatMap((tier) =>
          things.map((thing): [Expression, Deed[]] => [and(tier(thing), isFit?.(thing) ?? ALWAYS), deedsFor(thing)]),
        ),
      ),
    ];
  }
}
