import { capitalised, listed } from "../../core/words.ts";
import { step } from "../../engine/step.ts";
import { adventurerIn } from "../../engine/view.ts";
import type { Adventurer } from "../../rules/world/adventurer.ts";
import { routeTo } from "../../rules/world/chart.ts";
import { exitsOf } from "../../rules/world/scene.ts";
import type { Action, Thing } from "../../rules/world/world.ts";
import { going, PLAYER, SEVERAL } from "../../rules/world/world.ts";
import { answer, commands, question, type Reading, sureAnswer } from "../reading.ts";
import { ARTICLES, PREPOSITIONS } from "../vocabulary.ts";
import { isPassage, isVertical, wayAcross, wayDescribed, waysOut, wayTo, wayToRoom } from "./bearings.ts";
import { type Context, makesSense, patternsNear } from "./context.ts";
import { leaving } from "./gaps.ts";
import { ruled } from "./intent.ts";
import { bestNamed, namesOf, the } from "./names.ts";
import { sightingOf } from "./sightings.ts";

const LEADS_IN = new Set(["back", "to", "into", "towards", ...ARTICLES]);
const MOVES = new Set(["go", "enter", "look", "examine", "search", "climb", "swim", "jump", "slide"]);

export const whichWay = (): Reading => question("Which way?", ["go"], "direction");

const walking = (direction: string): Reading => commands(going(direction));

/** A step that the player has asked for by naming where it leads. */
const heading = (direction: string | undefined): Reading | undefined =>
  direction ? { kind: "commands", commands: [going(direction)], aside: direction.replaceAll("_", " ") } : undefined;

/** What is left of some words after those that only lead up to a name, as in `down to the slip`. */
function placeIn({ lexicon }: Context, words: string[]): string[] {
  const at = words.findIndex((word) => !LEADS_IN.has(word) && !PREPOSITIONS.has(word) && !lexicon.direction([word]));
  return at < 0 ? [] : words.slice(at);
}

const PASSES = new Set(["take", "use", "climb", "cross", "follow"]);

/** Reads `take the stairs`, `cross the bridge` or `follow the lane north`, unless the author has given it a meaning. */
export function readPassage(context: Context, verb: string, rest: string[]): Reading | undefined {
  if (!PASSES.has(verb) || !(verb === "cross" || rest.some(isPassage))) return undefined;
  const { adventurer, lexicon, nouns } = context;
  const given = [rest.slice(0, 1), rest.slice(-1)].map((word) => lexicon.direction(word)).find(Boolean);
  const name = placeIn(context, lexicon.direction(rest.slice(-1)) ? rest.slice(0, -1) : rest);
  if (!isPassage(name.at(-1) ?? "") && verb !== "cross") return undefined;
  const things = bestNamed(name, nouns.inReach).map(({ id }) => id);
  const isOwn = (id: string): boolean =>
    !adventurer.is(id, "scenery") || adventurer.is(id, "enterable") || !!ruled(adventurer, { verb, things: [id] });
  // In `use key on door` and `take coin from steps`, the passage is only the second thing.
  const isOther = (word: string): boolean =>
    PREPOSITIONS.has(word) || nouns.inReach.some((thing) => namesOf(thing).nouns.has(word) && isOwn(thing.id));
  if (things.some(isOwn) || name.some(isOther) || name.length === 0 || name[0]?.startsWith("#")) return undefined;
  const way = given ?? wayDescribed(context, name);
  if (verb === "climb" && way && !isVertical(way) && !/^st[aie]/.test(`${name.at(-1)}`)) return undefined;
  return heading(way) ?? (things.length > 0 ? whichWay() : undefined);
}

/** Reads a command that names a direction or a room, and leaves any other alone. */
export function readTravel(context: Context, verb: string, words: string[], start: number): Reading | undefined {
  if (!MOVES.has(verb) || (verb === "look" && start === words.length)) return undefined;
  const { adventurer, lexicon, nouns } = context;
  let from = start;
  const leadsIn = (word: string): boolean => LEADS_IN.has(word) || (verb === "look" && word === "in");
  while (from < words.length - 1 && leadsIn(words[from] as string)) from++;
  const direction = lexicon.direction(words.slice(from));
  const thing = direction ? undefined : bestNamed(words.slice(from), nouns.inReach)[0];
  const aim = { words, from, rest: words.slice(start), direction, thing };
  if (verb === "look" || verb === "examine" || verb === "search") return looking(context, aim);
  if (verb === "enter") return entering(context, aim);
  if (verb === "go") return direction ? goTowards(context, direction, [direction]) : goingTo(context, aim);
  const isOpen = direction && waysOut(adventurer).includes(direction);
  // A rope in hand is no reason to ask what to climb down.
  if (
    patternsNear(context, verb).some(
      ({ things: [id] }) => !isOpen || !id || !adventurer.contentsOf(PLAYER).includes(id),
    )
  )
    return undefined;
  const seat =
    direction === "out" || direction === "down" || aim.rest.join() === "off" ? leaving(adventurer) : undefined;
  if (seat) return commands(seat);
  if (direction) return isOpen || verb !== "jump" ? walking(direction) : commands({ verb, things: [] });
  // `climb down the well` takes the way down, unless the well is something to get into.
  const way = lexicon.direction(aim.rest.slice(0, 1));
  if (!way || !isVertical(way) || !waysOut(adventurer).includes(way)) return undefined;
  const isSeat = bestNamed(aim.rest.slice(1), nouns.inReach).some(({ id }) => adventurer.is(id, "enterable"));
  return isSeat ? undefined : walking(way);
}

/** What a command names. `rest` follows the verb, and the name itself begins at `from`. */
interface Aim {
  words: string[];
  rest: string[];
  from: number;
  direction: string | undefined;
  thing: Thing | undefined;
}

function looking(context: Context, { words, from, direction, thing }: Aim): Reading | undefined {
  const { atlas, room } = context.adventurer;
  if (direction) return direction === "in" ? undefined : lookTowards(context, direction);
  if (thing) return undefined;
  const here = { ...atlas.room(room), aka: ["room", "here", "surroundings"] };
  if (namesOf(here).nouns.has(words.at(-1) as string) && bestNamed(words.slice(from), [here]).length > 0)
    return commands({ verb: "look", things: [] });
  const way = wayToRoom(context, words.slice(from));
  return way ? answer(`For a closer look, go ${way.replaceAll("_", " ")}.`) : undefined;
}

function entering(context: Context, { words, rest, thing }: Aim): Reading | undefined {
  const { adventurer, nouns } = context;
  const seat =
    rest.length === 0 && words[0] !== "enter" && nouns.inReach.some(({ id }) => adventurer.is(id, "enterable"));
  if (seat || (thing && adventurer.is(thing.id, "enterable"))) return undefined;
  if (patternsNear(context, "enter").some(({ things }) => things[0] === thing?.id)) return undefined;
  if (rest.length === 0) return goTowards(context, "in", ["in"]);
  const isGateway = thing && words.includes("through") && !adventurer.atlas.doors.has(thing.id);
  if (isGateway && (adventurer.is(thing.id, "container") || !adventurer.is(thing.id, "fixed")))
    return commands({ verb: "search", things: [thing.id] });
  return heading(wayTo(context, placeIn(context, rest))) ?? (isGateway ? whichWay() : undefined);
}

/** `climb down the stairs` never goes up, though a rule for climbing them does. */
export function keptToWay(
  { game, state, adventurer }: Context,
  verb: string,
  [way = ""]: string[],
  reading: Reading,
): Reading {
  if (!MOVES.has(verb) || !isVertical(way) || reading.kind !== "commands") return reading;
  const { room } = adventurerIn(game, step(game, state, reading.commands[0] as Action).state);
  const ways = adventurer.atlas
    .room(adventurer.room)
    .exits.flatMap(({ to, direction }) => (to === room ? direction : []));
  return room !== adventurer.room && ways.some(isVertical) && !ways.includes(way) ? walking(way) : reading;
}

const VAGUE = /^(?:a(?:cross|long|round|head|way)|over|past|on(?:wards?)?|forwards?|left|right|straight)$/;

function goingTo(context: Context, { words, from, rest, thing }: Aim): Reading | undefined {
  const { adventurer, lexicon } = context;
  if (rest.join() === "back" || (rest.length === 0 && words[0] === "return")) return goBack(adventurer);
  if (/^(?:away|from|$)/.test(`${rest}`)) return whichWay();
  const name = placeIn(context, rest);
  const journey = goTo(adventurer, words, from);
  // A room next door that is described by that name comes before one that has been visited.
  const described = journey && wayDescribed(context, name);
  const isNew = exitsOf(adventurer).some(({ direction, to }) => !to && direction === described);
  if (journey && !(isNew && described === wayToRoom(context, name))) return journey;
  const [named] = bestNamed(name, context.nouns.inReach);
  const way = lexicon.direction(rest.slice(0, 1));
  const isEntering = /^(?:in|on)$/.test(PREPOSITIONS.get(rest[0] as string) ?? "");
  if (named && isEntering && adventurer.is(named.id, "enterable")) return undefined;
  if (way && waysOut(adventurer).includes(way) && !isEntering && rest[1] !== "to") return walking(way);
  if (!way && named && adventurer.atlas.doors.has(named.id)) return undefined;
  // A place that can be seen from here counts as seen.
  const elsewhere =
    heading(wayTo(context, name)) ?? (named || (way && rest[1] !== "to") ? undefined : goToThing(adventurer, name));
  if (elsewhere || isEntering) return elsewhere;
  if (way) return goTowards(context, way, [way]);
  return astray(adventurer, rest[0] as string, thing);
}

/** For a walk that names no way that there is. */
function astray(adventurer: Adventurer, word: string, thing: Thing | undefined): Reading {
  if (VAGUE.test(word)) return heading(word === "across" ? wayAcross(adventurer) : undefined) ?? whichWay();
  return answer(
    thing && !adventurer.ask("has", [thing.id])
      ? `${capitalised(the(thing))} is in sight already. To go on, give a direction.`
      : "You haven't been to any such place. Try a direction.",
  );
}

/** `down` and `out` leave a seat, and `out` takes the only way there is, unless the author has given it a meaning. `exit` always leaves a seat. */
export function goTowards(context: Context, direction: string, words: string[]): Reading {
  if (direction !== "out" && direction !== "down" && direction !== "in") return walking(direction);
  const { adventurer } = context;
  const ways = [...adventurer.atlas.room(adventurer.room).exits, ...patternsNear(context, "go")];
  const isMeant = ways.some((each) => each.direction === direction);
  const seat = direction !== "in" && leaving(adventurer);
  if (seat && !(isMeant && /^(?:out|d)/.test(words[0] as string))) return commands(seat);
  const [only, another] = exitsOf(adventurer);
  if (!isMeant && words.join() === "get,down") return answer("You are not in or on anything.");
  if (isMeant || direction === "down" || !only) return walking(direction);
  // As in `unlock door and go in`.
  const doorway = exitsOf(adventurer).find(
    ({ door, to }) => door && !to && context.nouns.lastCalled("it").includes(door.id),
  );
  if (doorway && direction === "in" && !makesSense(context, going(direction)))
    return heading(doorway.direction) as Reading;
  if (direction === "out" && !another) return walking(only.direction);
  return makesSense(context, going(direction)) ? walking(direction) : whichWay();
}

export function goBack(adventurer: Adventurer): Reading {
  const { from } = adventurer.state;
  return from === null || from === adventurer.room
    ? answer("You haven't come from anywhere yet.")
    : journey(adventurer, from);
}

/** A walk to a room that has been visited, if the words from `start` on name one. */
export function goTo(adventurer: Adventurer, words: string[], start: number): Reading | undefined {
  const visited = adventurer.atlas.world.rooms.filter(({ id }) => adventurer.hasVisited(id));
  const rooms = bestNamed(words.slice(start), visited);
  const elsewhere = rooms.filter(({ id }) => id !== adventurer.room);
  const [room, another] = elsewhere.length > 0 ? elsewhere : rooms;
  if (room === undefined || another === undefined) return room && journey(adventurer, room.id);
  const offered = elsewhere.slice(0, 8);
  return {
    kind: "question",
    text: `Which do you mean: ${listed(
      offered.map(({ name }, i) => `${name} (${i + 1})`),
      "or",
    )}?`,
    question: { before: words.slice(0, start), after: [], expects: "direction", options: offered.map(({ id }) => id) },
  };
}

/** A walk to a visited room, if the words name something that has always stood there, or a vehicle that was left there. */
function goToThing(adventurer: Adventurer, words: string[]): Reading | undefined {
  const roomOf = ({ id, start, rooms }: Thing): string | undefined => {
    const place = adventurer.placeOf(id);
    const isKnown = adventurer.is(id, place === start ? "fixed" : "enterable");
    return (place === SEVERAL ? rooms : [place]).find((room) => isKnown && adventurer.hasVisited(room));
  };
  const [thing, another] = bestNamed(words, adventurer.atlas.world.things.filter(roomOf));
  return thing && !another ? journey(adventurer, roomOf(thing) as string) : undefined;
}

function journey(adventurer: Adventurer, to: string): Reading {
  const directions = routeTo(adventurer, to);
  if (directions === undefined) return answer(`You know no way from here to ${adventurer.atlas.room(to).name}.`);
  return directions.length === 0
    ? answer("You are there already.")
    : { kind: "journey", steps: directions.map(going), to };
}

const VERTICAL = new Map(Object.entries({ up: ["sky", "ceiling"], down: ["ground", "floor"] }));

function lookTowards(context: Context, direction: string): Reading {
  const { adventurer, nouns } = context;
  const sights = VERTICAL.get(direction);
  const [sight] = sights?.flatMap((word) => bestNamed([word], nouns.inReach)) ?? [];
  if (sight) return commands({ verb: "examine", things: [sight.id] });
  const way = exitsOf(adventurer).find((exit) => exit.direction === direction);
  if (way?.door) return commands({ verb: "examine", things: [way.door.id] });
  const where = direction === "up" ? "overhead" : "underfoot";
  if (sights)
    return sureAnswer(
      `${sightingOf(context, where)?.sentence || `You see nothing special ${where}.`}${way ? ` There is a way ${direction}.` : ""}`,
    );
  return sureAnswer(
    way
      ? `That way leads to ${way.to ?? "somewhere that you haven't been"}.`
      : sightingOf(context, direction)?.sentence || "You see no way on there.",
  );
}
