import type { Expression, Value } from "../core/expression.ts";
import type { Piece } from "../core/text.ts";
import { counted } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import { the } from "../language/world/names.ts";
import { doneFact } from "../rules/rpg/campaign/tallies.ts";
import type { Atlas } from "../rules/world/atlas.ts";
import { atlasOf } from "../rules/world/atlas.ts";
import { ROOM, SEAT, TALK } from "../rules/world/facts.ts";
import { NOWHERE, type Origin, orderedIn, type Pattern, PLAYER, type Rule, type Thing } from "../rules/world/world.ts";

/** Something that `check` has to say about one place in the game's files. */
export interface Finding extends Origin {
  message: string;
}

export const finding = ({ file, line }: Origin, message: string): Finding => ({ file, line, message });

const OPENING_WORDS = 8;

/** The first few words of a text, by which its author will know it. */
export function openingOf(parts: Piece[]): string {
  const words = parts
    .filter((part) => typeof part === "string")
    .join("…")
    .trim()
    .split(/\s+/);
  return `${words.slice(0, OPENING_WORDS).join(" ")}${words[OPENING_WORDS] ? "…" : ""}`;
}

/** A room's name as part of a sentence: "the Cellar", but "The Deep". */
export const theRoom = (atlas: Atlas, id: string): string => {
  const { name } = atlas.room(id);
  return /^(?:the|an?|in|on|at|by|under|above|behind|inside|outside|over|below) | (?:lane|street)$|['’]s\b|\d/i.test(
    name,
  )
    ? name
    : `the ${name}`;
};

/** An action or a pattern, as an author would write it. */
export const written = (pattern: Pattern): string => {
  const { verb, things, direction, preposition, word } = pattern;
  const order = orderedIn(pattern);
  if (order) return `${things[0]}, ${written(order)}`;
  const objects = [...things.map((id) => id.replace("/", ".")), ...(word === undefined ? [] : [`"${word}"`])];
  return [verb, ...objects.toSpliced(objects.length - 1, 0, preposition ?? ""), direction].filter(Boolean).join(" ");
};

/** "the rule `on: ring bell`". */
export const theRule = ({ timing, patterns: [first], label }: Rule): string =>
  label ? `the choice "${label}"` : `the rule \`${timing}: ${first ? written(first) : ""}\``;

/** What a fact is about, in an author's words. */
export function nameOfFact({ world, campaign }: Game, fact: string): string {
  const [id = "", part] = fact.split(".");
  const thing = atlasOf(world).things.get(id);
  if (thing) return the(thing);
  const [, kind, owner = ""] = /^(timer|room|thing):(.*)\.\w+$/.exec(fact) ?? [];
  if (kind === "timer") return `the timer "${owner}"`;
  if (kind)
    return kind === "room" ? theRoom(atlasOf(world), owner) : `the way that ${the(atlasOf(world).thing(owner))} goes`;
  if (fact === SEAT || fact === TALK) return fact === SEAT ? "what the player is in" : "the conversation";
  if (fact.startsWith("rule:")) return `the rule "${fact.slice("rule:".length, fact.lastIndexOf("."))}"`;
  const choice = campaign?.choices.find((each) => doneFact(each.id) === fact);
  if (choice) return `the choice "${choice.label}"`;
  const good = part === "count" ? campaign?.goods.find((each) => each.id === id) : undefined;
  return good ? `the ${good.name}` : `\`${sourceOf({ op: "fact", fact })}\``;
}

/** That a fact has a value, in an author's words. */
export function stateOf(game: Game, fact: string, value: Value): string {
  const atlas = atlasOf(game.world);
  const name = nameOfFact(game, fact);
  const [id = "", trait] = fact.split(".");
  if (fact === ROOM) return `the player is in ${theRoom(atlas, value as string)}`;
  if (fact.startsWith("rule:") || name.startsWith("the choice"))
    return `${name} has ${value ? "" : "not "}had its one turn`;
  if (fact.startsWith("timer:"))
    return value === 0 ? `${name} is not running` : `${name} has ${counted(Number(value), "turn")} left`;
  if (fact.startsWith("room:")) return `${name} has ${value ? "" : "not "}been visited`;
  if (fact === SEAT) return `the player is ${value === NOWHERE ? "on foot" : `in ${nameOfFact(game, String(value))}`}`;
  if (fact === TALK) return value === NOWHERE ? "no conversation is open" : `the conversation "${value}" is open`;
  if (trait === "count") return value === 0 ? `${name} is gone` : `the hero has ${value} of ${name}`;
  return atlas.things.has(id) ? stateOfThing(atlas, id, trait, value) : `${name} is ${value}`;
}

function stateOfThing(atlas: Atlas, id: string, trait: string | undefined, value: Value): string {
  const thing = atlas.thing(id);
  const state =
    trait === "place" ? whereabouts(atlas, thing, value) : `${isOrAre(thing)} ${value ? "" : "not "}${trait}`;
  return `${thing.pluralName ? `one ${thing.name}` : the(thing)} ${state}`;
}

const isOrAre = ({ plural }: Thing): string => (plural ? "are" : "is");

/** "is left in the Cellar", for a thing in a place. */
export function whereabouts(atlas: Atlas, thing: Thing, place: Value): string {
  const is = isOrAre(thing);
  if (place === NOWHERE || place === PLAYER) return `${is} ${place === NOWHERE ? "gone" : "carried"}`;
  const holder = atlas.things.get(place as string);
  if (holder?.traits.includes("character")) return `${is} with ${the(holder)}`;
  if (holder) return `${is} ${holder.traits.includes("surface") ? "on" : "in"} ${the(holder)}`;
  return `${is} left ${atlas.rooms.has(place as string) ? `in ${theRoom(atlas, place as string)}` : "where it was"}`;
}

const FUNCTIONS = new Set(["count", "kills", "done", "taken", "found", "cleared"]);

function sourceOfFact(fact: string): string {
  const [owner = "", part = ""] = fact.replace(/^choice\//, "").split(".");
  if (/^(?:timer|room):/.test(owner)) return `${part}(${owner.replace(/^\w+:/, "")})`;
  if (FUNCTIONS.has(part)) return `${part}(${owner})`;
  return owner === PLAYER && part !== "place" ? part : fact.replace(".", " is ");
}

/** A condition, as it might have been written. */
export function sourceOf(expression: Expression, isInner = false): string {
  const bracketed = (text: string): string => (isInner ? `(${text})` : text);
  switch (expression.op) {
    case "value":
      return String(expression.value);
    case "fact":
      return sourceOfFact(expression.fact);
    case "ask": {
      const { question, about } = expression;
      return question === "in" ? about.join(" in ") : `${question}(${about})`;
    }
    case "not":
      return `not ${sourceOf(expression.of, true)}`;
    case "apply": {
      const { left, operator, right } = expression;
      if (left.op === "fact" && left.fact === ROOM) return `at(${sourceOf(right)})`;
      const isSum = (side: Expression): boolean => side.op === "apply" && !/[=<>]/.test(operator);
      return `${isSum(left) ? `(${sourceOf(left)})` : sourceOf(left)} ${operator} ${isSum(right) ? `(${sourceOf(right)})` : sourceOf(right)}`;
    }
    default:
      return bracketed(expression.of.map((part) => sourceOf(part, true)).join(` ${expression.op} `));
  }
}

/** Where to point for a finding about the game as a whole. */
export const startOf = ({ world }: Game): Origin => atlasOf(world).room(world.start).origin;
