import { byId, known } from "../../core/collections.ts";
import type { Expression } from "../../core/expression.ts";
import { and, fact, not, operation, or, value } from "../../core/expression.ts";
import type { Deed } from "../../rules/world/deeds.ts";
import { equals, is, leftBehindFact, placed, routeFact } from "../../rules/world/facts.ts";
import type { Origin, Room, Rule } from "../../rules/world/world.ts";
import { HERE, NOWHERE } from "../../rules/world/world.ts";
import { compileCondition } from "../expressions.ts";
import { field, items, slotOf } from "../positions.ts";
import type { Register } from "../register.ts";
import type { RawThing } from "../schema/world.ts";
import type { Member } from "./cast.ts";
import { SPEAKER } from "./opening.ts";
import { assigning, firstOf, provided } from "./plain-deeds.ts";
import { upkeep } from "./upkeep.ts";
/** The rules that move characters: all followers, then all routes, then all wanderers. */
export function movementRules(register: Register, members: Member[], rooms: Room[]): Rule[] {
  const movers = members.flatMap(({ id, written: { value: raw } }) => {
    checkMovement(register, id, raw);
    const moves = raw.follows || raw.route || raw.wanders;
    return moves ? (register.glossary.groups.get(id) ?? [id]).map((copy) => new Mover(register, copy, raw)) : [];
  });
  const byRoom = byId(rooms);
  return [
    ...movers.flatMap((mover) => mover.following()),
    ...movers.flatMap((mover) => mover.patrolling()),
    ...movers.flatMap((mover) => mover.wandering(byRoom)),
  ];
}

function checkMovement(register: Register, id: string, raw: RawThing): void {
  const [every, wanders, route] = [field(raw, "every"), field(raw, "wanders"), field(raw, "route")];
  const { start } = known(register.glossary.things, id);
  if (route && wanders) register.fault(wanders, `It has a "route" or it "wanders", but not both.`);
  if (every && !route && !wanders) register.fault(every, `"every" needs a "route" or "wanders" beside it.`);
  if (route && start !== route.value[0] && start !== NOWHERE)
    register.fault(
      field(raw, "in") ?? route,
      `It starts in "${route.value[0]}", the first room of its route. Leave "in" out, or begin the route here.`,
    );
}

class Mover {
  private readonly follows: Expression | undefined;

  constructor(
    private readonly register: Register,
    private readonly id: string,
    private readonly raw: RawThing,
  ) {
    this.follows = raw.follows ? compileCondition({ register }, field(raw, "follows")) : undefined;
  }

  following(): Rule[] {
    const { register, id, follows } = this;
    if (follows === undefined) return [];
    const behind = register.glossary.keep({ id: leftBehindFact(id), start: false });
    const comes = provided(and(follows, not(placed(id, HERE))), [
      { kind: "move", thing: id, place: HERE, walks: "behind" },
    ]);
    return [
      upkeep(this.originOf("follows"), -1, [provided(fact(behind), [assigning(behind, false), comes])], {
        followsErrands: true,
      }),
    ];
  }

  patrolling(): Rule[] {
    const { register, raw } = this;
    const stops = items(field(raw, "route")).flatMap((stop) => register.refer(stop, ["room"]) ?? []);
    if (stops.length === 0) return [];
    const { every = 1 } = raw;
    const [tick, isAt] = this.clock(stops.length * every);
    const moves = firstOf(stops.map((room, nth) => [isAt(nth * every), [this.stepTo(room)]]));
    return [upkeep(this.originOf("route"), -1, [tick, moves], { when: this.isFree() })];
  }

  wandering(rooms: Map<string, Room>): Rule[] {
    const { register, id, raw } = this;
    const written = field(raw, "wanders");
    const range = new Set(items(written).flatMap((each) => register.glossary.roomsCalled(each)));
    if (written === undefined || range.size === 0) return [];
    const { start } = known(register.glossary.things, id);
    if (rooms.has(start) && !range.has(start))
      register.fault(written, `It starts in "${start}", which is not among these rooms.`);
    const from = (room: string): Deed => {
      const ways = known(rooms, room).exits.filter(({ to = "", when }) => range.has(to) && when === undefined);
      register.expand(written, ways.length);
      const options = ways.map(({ to, door }) => ({
        weight: 1,
        condition: door ? or(is(door, "open"), not(placed(door, room))) : undefined,
        deeds: [this.stepTo(to as string)],
      }));
      // It may also stay, or a player who chased it could be one step behind for ever.
      return { kind: "chance", options: [...options, { weight: 1, deeds: [] }] };
    };
    const step = firstOf([...range].map((room) => [placed(id, room), [from(room)]]));
    const [tick, isAt] = raw.every ? this.clock(raw.every) : [];
    return [
      upkeep(this.originOf("wanders"), -1, tick && isAt ? [tick, provided(isAt(0), [step])] : [step], {
        when: this.isFree(),
      }),
    ];
  }

  /** The deed that moves its clock on, and the condition that the clock then shows some number. */
  private clock(period: number): [Deed, (time: number) => Expression] {
    const time = this.register.glossary.keep({ id: routeFact(this.id), start: 0, max: period - 1 });
    const next = operation(operation(fact(time), "+", value(1)), "%", value(period));
    return [assigning(time, next), (wanted) => equals(time, wanted)];
  }

  /** It does not go its own way while it is out of the game, following the player or talking to them. */
  private isFree(): Expression {
    const { id, follows, register } = this;
    const isSpeaking = register.glossary.kept.get(SPEAKER)?.choices?.includes(id);
    return and(
      not(placed(id, NOWHERE)),
      ...(follows ? [not(and(follows, placed(id, HERE)))] : []),
      ...(isSpeaking ? [not(equals(SPEAKER, id))] : []),
    );
  }

  private stepTo(place: string): Deed {
    return { kind: "move", thing: this.id, place, walks: "about" };
  }

  private originOf(key: keyof RawThing): Origin {
    return this.register.originOf({ slot: slotOf(this.raw, key) });
  }
}
