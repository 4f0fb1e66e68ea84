import { derived, entry, known } from "../../core/collections.ts";
import { ALWAYS, and, type Expression, fact, not, operation, or, value } from "../../core/expression.ts";
import type { Text } from "../../core/text.ts";
import { rewritten } from "../../core/text.ts";
import type { Atlas } from "./atlas.ts";
import { cases, type Effect, only, otherwise, place, set, tell, when } from "./effects.ts";
import {
  ask,
  at,
  equals,
  held,
  inside,
  is,
  leftBehindFact,
  placed,
  SCORE,
  SEAT,
  traitFact,
  visitedFact,
} from "./facts.ts";
import { type Errand, HERE, IT, NOWHERE, type Origin, PLAYER, type Trait, type World } from "./world.ts";

/** One line of a rule's `do`. A thing or a place in it may be `it`. */
export type Deed =
  | { kind: "say" | "refuse"; text: Text }
  | { kind: "win" | "lose"; text: Text; origin: Origin }
  | { kind: "set"; variable: string; to: Expression }
  /** With `walks`, the player who sees it come or go is told. With `isAlone`, a player who is inside it stays behind. */
  | { kind: "move"; thing: string; place: string; walks?: "about" | "behind"; isAlone?: boolean }
  | { kind: "mark"; thing: string; trait: Trait; present: boolean }
  | { kind: "if"; condition: Expression; yes: Deed[]; no: Deed[] }
  /** One of the options that hold: at random, or the first. */
  | { kind: "chance" | "cases"; options: { weight: number; condition?: Expression; deeds: Deed[] }[] }
  /** The sequel follows if the player succeeds at the errand, however many turns that takes. `memo` is the variable that keeps `it` until then. */
  | { kind: "errand"; errand: Errand; sequel: Deed[]; memo?: string }
  /** `flag` is the fact that remembers these points. */
  | { kind: "score"; points: number; flag: string };

/** The lists of deeds that are directly inside one. */
export function branchesOf(deed: Deed): Deed[][] {
  if (deed.kind === "if") return [deed.yes, deed.no];
  if ("options" in deed) return deed.options.map(({ deeds }) => deeds);
  return deed.kind === "errand" ? [deed.sequel] : [];
}

export const allDeeds = (deeds: Deed[]): Deed[] =>
  deeds.flatMap((deed) => [deed, ...branchesOf(deed).flatMap(allDeeds)]);

function expressionsOf(deed: Deed): (Expression | undefined)[] {
  if ("options" in deed) return deed.options.map(({ condition }) => condition);
  if (deed.kind === "if") return [deed.condition];
  return deed.kind === "set" ? [deed.to] : [];
}

/** Every condition and sum that play depends on. Those that only choose words are left out. */
export const expressionsIn = ({ rules, rooms }: World): Expression[] =>
  [
    ...rules.flatMap(({ when, deeds }) => [when, ...allDeeds(deeds).flatMap(expressionsOf)]),
    ...rooms.flatMap(({ dark, exits }) => [dark, ...exits.map(({ when }) => when)]),
  ].filter((expression) => expression !== undefined);

/** Each errand that has an id, with its sequel. */
export const errandsIn = derived(
  ({ rules }: World) =>
    new Map(
      rules
        .flatMap(({ deeds }) => allDeeds(deeds))
        .flatMap((deed) => (deed.kind === "errand" && deed.errand.id ? [[deed.errand.id, deed] as const] : [])),
    ),
);

const sequels = derived((_: Atlas) => new Map<string, Effect[]>());

/** What follows success at an errand. */
export const sequelOf = (atlas: Atlas, errand: string): Effect[] =>
  entry(sequels(atlas), errand, () => {
    const { rules } = atlas.world;
    const closing = rules.filter((rule) => rule.followsErrands).flatMap(({ deeds }) => deeds);
    const { sequel, memo } = known(errandsIn(atlas.world), errand);
    const about = (it?: string): Effect[] => effectsOf(atlas, [...sequel, ...closing], it);
    if (memo === undefined) return about();
    return [{ kind: "cases", cases: atlas.world.things.map(({ id }) => ({ when: equals(memo, id), run: about(id) })) }];
  });

/** Spells out a rule's deeds as effects that keep the world consistent. */
export function effectsOf(atlas: Atlas, deeds: Deed[], it?: string): Effect[] {
  const named = (id: string): string => (id === IT ? (it as string) : id);
  return deeds.flatMap((deed): Effect[] => {
    switch (deed.kind) {
      case "say":
        return [{ kind: "say", text: bindText(deed.text, it) }];
      case "refuse":
        return [{ kind: "refuse", refusal: bindText(deed.text, it) }];
      case "win":
      case "lose":
        return [
          {
            kind: "end",
            status: deed.kind === "win" ? "won" : "lost",
            text: bindText(deed.text, it),
            origin: deed.origin,
          },
        ];
      case "set":
        return [{ kind: "set", fact: deed.variable, to: withinRange(atlas, deed.variable, bind(deed.to, it)) }];
      case "move": {
        const [thing, room] = [named(deed.thing), named(deed.place)];
        const seen: Effect = { kind: "show", sight: "stroll", thing, room, isFollowing: deed.walks === "behind" };
        return [...(deed.walks ? [seen] : []), ...move(atlas, thing, room, deed.isAlone)];
      }
      case "mark":
        return mark(named(deed.thing), deed.trait, deed.present);
      case "if": {
        const [yes, no] = [effectsOf(atlas, deed.yes, it), effectsOf(atlas, deed.no, it)];
        return [cases(when(bind(deed.condition, it), ...yes), otherwise(...no))];
      }
      case "chance":
      case "cases": {
        const options = deed.options.map(({ weight, condition = ALWAYS, deeds: inner }) => ({
          weight,
          ...when(bind(condition, it), ...effectsOf(atlas, inner, it)),
        }));
        return [{ kind: deed.kind, cases: options }];
      }
      case "errand":
        return [...(deed.memo && it ? [set(deed.memo, it)] : []), { kind: "errand", errand: deed.errand }];
      default: {
        const sum = operation(fact(SCORE), "+", value(deed.points));
        // A save from before an edit may hold points that can now be won again.
        const total: Effect = { kind: "set", fact: SCORE, to: operation(sum, "min", value(atlas.world.maxScore)) };
        return [only(not(fact(deed.flag)), set(deed.flag, true), total, tell({ type: "scored", points: deed.points }))];
      }
    }
  });
}

function withinRange(atlas: Atlas, variable: string, amount: Expression): Expression {
  const max = atlas.variables.get(variable)?.max;
  return max === undefined ? amount : operation(operation(amount, "min", value(max)), "max", value(0));
}

/** Takes the player to a room, with all that has to be noted about leaving this one. */
export function walkTo(atlas: Atlas, room: string): Effect[] {
  const isLeft = (seat: string): Expression => and(equals(SEAT, seat), not(ask("within", seat, room)));
  return [
    ...[...atlas.seats].map((seat) => only(isLeft(seat), set(SEAT, NOWHERE))),
    ...atlas.followers.map((follower) => only(placed(follower, HERE), set(leftBehindFact(follower), true))),
    ...(atlas.variables.has(visitedFact(room)) ? [set(visitedFact(room), true)] : []),
    { kind: "walk", room },
  ];
}

function move(atlas: Atlas, thing: string, to: string, isAlone = false): Effect[] {
  if (thing === PLAYER) return walkTo(atlas, to);
  if (thing === to) return [];
  const { vessel } = atlas.thing(thing);
  if (vessel) return [place(thing, to === vessel ? to : NOWHERE)];
  if (to === PLAYER) return [only(not(held(thing)), intoHands(thing))];
  const moved = [takeOff(thing), place(thing, to)];
  if (atlas.followers.includes(thing)) moved.push(set(leftBehindFact(thing), false));
  if (atlas.things.has(to)) return [only(not(ask("within", to, thing)), ...moved)];
  if (!atlas.seats.has(thing) || isAlone || to === HERE) return moved;
  const rider = atlas.rooms.has(to) ? only(not(at(to)), ...walkTo(atlas, to)) : set(SEAT, NOWHERE);
  return [cases(when(inside(thing), ...moved, rider), otherwise(...moved))];
}

const takeOff = (thing: string): Effect => only(is(thing, "worn"), set(traitFact(thing, "worn"), false));

function intoHands(thing: string): Effect {
  return cases(
    when(ask("full"), takeOff(thing), place(thing, HERE), tell({ type: "overflowed", thing })),
    otherwise(takeOff(thing), place(thing, PLAYER)),
  );
}

function mark(thing: string, trait: Trait, present: boolean): Effect[] {
  const marked = set(traitFact(thing, trait), present);
  if (trait === "worn") return present ? [place(thing, PLAYER), marked] : [only(is(thing, "worn"), intoHands(thing))];
  if (trait === "locked" && present) return [marked, set(traitFact(thing, "open"), false)];
  if (trait === "open" && present) return [marked, set(traitFact(thing, "locked"), false)];
  return [marked];
}

/** Puts the thing that `*` matched in place of `it`. */
export function bind(expression: Expression, it: string | undefined): Expression {
  if (it === undefined) return expression;
  const inner = (part: Expression): Expression => bind(part, it);
  switch (expression.op) {
    case "value":
      return expression;
    case "fact":
      if (expression.fact === IT) return value(it);
      return expression.fact.startsWith(`${IT}.`) ? fact(it + expression.fact.slice(IT.length)) : expression;
    case "ask":
      return { ...expression, about: expression.about.map((id) => (id === IT ? it : id)) };
    case "not":
      return not(inner(expression.of));
    case "and":
      return and(...expression.of.map(inner));
    case "or":
      return or(...expression.of.map(inner));
    case "apply":
      return operation(inner(expression.left), expression.operator, inner(expression.right));
  }
}

const bindText = (text: Text, it: string | undefined): Text =>
  it === undefined ? text : rewritten(text, (expression) => bind(expression, it));
