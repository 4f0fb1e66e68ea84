import { wordsOf } from "../../core/words.ts";
import type { Adventurer } from "../../rules/world/adventurer.ts";
import { patternsIn } from "../../rules/world/repertoire.ts";
import { fits } from "../../rules/world/script.ts";
import { type Action, type Pattern, PLAYER } from "../../rules/world/world.ts";
import { SEARCHING } from "../vocabulary.ts";
import { isJust } from "./clause.ts";

function patternsFor({ atlas }: Adventurer, { verb, things }: Action): Pattern[] {
  return patternsIn(atlas.rulesAbout([verb], things), verb);
}

/** The action as some rule expects it, with the rule's preposition if the player gave none. */
export function ruled(adventurer: Adventurer, action: Action): Action | undefined {
  if (!adventurer.atlas.ruledVerbs.has(action.verb)) return undefined;
  const patterns = patternsFor(adventurer, action);
  if (patterns.some((pattern) => fits(pattern, action))) return action;
  if (action.preposition !== undefined) return undefined;
  const narrow = patterns.find((pattern) => fits(pattern, { ...action, preposition: pattern.preposition }));
  return narrow && { ...action, preposition: narrow.preposition };
}

/** Looking at a thing is examining it, and looking in, on, under or behind it is searching it. */
export const lookingAt = ({ things, preposition = "at" }: Action): Action =>
  SEARCHING.includes(preposition) ? { verb: "search", things, preposition } : { verb: "examine", things };

/** Ways to read an action as another. `as` is whatever that means, and `ifRuled` holds only if the author wrote a rule for it. */
const rereadings = (adventurer: Adventurer) => ({
  as: (verb: string, ...things: string[]): Action => intended(adventurer, { verb, things }),
  ifRuled: (verb: string, ...things: string[]): Action | undefined => ruled(adventurer, { verb, things }),
});

/** These do something without a rule, or say why not, and they are most of what is typed. */
export const PLAIN = new Set(["go", "look", "inventory", "examine", "take", "drop", "wait"]);

/** The action that a player most likely means by what they typed. One that the author wrote a rule for wins. */
export function intended(adventurer: Adventurer, typed: Action): Action {
  const { verb } = typed;
  const [thing, other] = typed.things;
  if (verb === "talk" && typed.word !== undefined) return intended(adventurer, { ...typed, verb: "ask" });
  if (verb === "ask" && typed.word === undefined && thing && !other && adventurer.atlas.thing(thing).greeting)
    return intended(adventurer, { verb: "talk", things: [thing] });
  const asWritten = ruled(adventurer, typed);
  if (verb === "say" && !asWritten) return spokenTo(adventurer, typed);
  if (asWritten || thing === undefined || (PLAIN.has(verb) && verb !== "look" && !other && !typed.preposition))
    return asWritten ?? typed;
  const talk =
    verb === "ask" &&
    adventurer.atlas.world.conversations?.length &&
    ruled(adventurer, { verb: "talk", things: [thing] });
  if (talk) return talk;
  // In `take her kettle` and `open desk drawer`, the first name only says whose it is. But a locker's door is not the room's.
  if (other && !typed.preposition && /^(?:examine|take|search|open|close)$/.test(verb) && adventurer.is(thing, "fixed"))
    return intended(adventurer, { verb, things: [adventurer.atlas.doors.has(other) ? thing : other] });
  return other === undefined
    ? withOneThing(adventurer, typed, thing)
    : (handing(adventurer, typed) ?? withTwoThings(adventurer, typed, thing, other));
}

/** Ways to say that something changes hands. */
function handing(adventurer: Adventurer, { verb, things, preposition }: Action): Action | undefined {
  const { as, ifRuled } = rereadings(adventurer);
  const [gift = "", taker = ""] = preposition ? things : things.toReversed();
  const phrase = `${[verb, preposition]}`;
  // In `give it the sausage`, "it" is whoever is there.
  if (gift === taker && /^(?:give|show)/.test(verb)) return as(verb, gift);
  if (phrase === "pull,from" && !adventurer.is(gift, "fixed")) return ifRuled(verb, gift) ?? as("take", gift);
  return /^(?:throw|pour),(?:to)?$/.test(phrase) && adventurer.is(taker, "character")
    ? (ifRuled("throw", gift, taker) ?? as("give", gift, taker))
    : undefined;
}

function withOneThing(adventurer: Adventurer, typed: Action, thing: string): Action {
  const { as, ifRuled } = rereadings(adventurer);
  const { verb } = typed;
  if (verb === "look") return lookingAt(typed);
  const watering =
    verb === "water" &&
    adventurer.contentsOf(PLAYER).flatMap((id) => ruled(adventurer, { verb: "pour", things: [id, thing] }) ?? [])[0];
  if (watering) return watering;
  const phrase = `${verb} ${typed.preposition}`;
  if (/^flip (?:undefined|on|off)$/.test(phrase) && adventurer.is(thing, "switchable") && !ifRuled("push", thing))
    return as(`switch_${typed.preposition ?? (adventurer.is(thing, "on") ? "off" : "on")}`, thing);
  const meant = seatingIn(adventurer, phrase, thing) ?? plainerVerb(adventurer, phrase, thing);
  if (meant) return as(meant, thing);
  const spring = phrase === "drink from" && adventurer.is(thing, "scenery") && springNear(adventurer);
  if (spring && !adventurer.is(thing, "liquid") && !adventurer.is(thing, "container")) return as("drink", spring);
  if (verb === "remove" && !adventurer.is(thing, "wearable") && !adventurer.is(thing, "worn")) return as("take", thing);
  if (verb === "switch_on" && !adventurer.is(thing, "switchable")) return ifRuled("burn", thing) ?? typed;
  return verb === "ask" && typed.word === undefined ? as("talk", thing) : typed;
}

/** The verb that is meant by `count sheep` or `reach for chain`. */
function plainerVerb(adventurer: Adventurer, phrase: string, thing: string): string | undefined {
  if (phrase.startsWith("count ")) return "examine";
  if (phrase === "read on") return "read";
  return phrase === "search for" || (/^pull (?:up|out)$/.test(phrase) && !adventurer.is(thing, "fixed"))
    ? "take"
    : undefined;
}

/** The verb that is meant by `sit on bed`, `jump off bed` or `get into coat`. */
function seatingIn(adventurer: Adventurer, phrase: string, thing: string): string | undefined {
  const { ifRuled } = rereadings(adventurer);
  const isSeat = adventurer.is(thing, "enterable");
  if (/^(?:jump|hide|stand|sit) (?:in|on)$/.test(phrase) && (isSeat || ifRuled("enter", thing))) return "enter";
  if (phrase === "climb in") return "enter";
  if (phrase === "jump off" && (adventurer.seat === thing || ifRuled("get_out", thing))) return "get_out";
  return phrase.startsWith("enter ") && !isSeat && adventurer.is(thing, "wearable") ? "wear" : undefined;
}

/** Verbs that send a thing nowhere. */
const IN_PLACE =
  /^(?:examine|read|search|count|open|close|eat|drink|smell|touch|taste|wear|pull|turn|rub|ring|burn|switch_o(?:n|ff))$/;

/** In `read label on jar`, the second name only says where the first is. */
const onlyLocates = (adventurer: Adventurer, { verb, preposition }: Action, thing: string, other: string): boolean =>
  (IN_PLACE.test(verb) || (verb === "drop" && preposition === "from")) &&
  (thing === other ||
    (/^(?:on|in|by|at|under|behind|from)$/.test(`${preposition}`) &&
      (adventurer.placeOf(thing) === other || verb === "examine" || verb === "read")));

function withTwoThings(adventurer: Adventurer, typed: Action, thing: string, other: string): Action {
  const { as, ifRuled } = rereadings(adventurer);
  const { verb, preposition } = typed;
  const using = (): Action | undefined => ifRuled("use", other, thing);
  const unlessKey = (lock: string, key: string): Action =>
    (adventurer.atlas.thing(lock).key !== key && using()) || typed;
  if (verb === "pour" && preposition === "from") return as("pour", other);
  if (onlyLocates(adventurer, typed, thing, other)) return as(verb, thing);
  switch (verb) {
    case "take":
    case "remove":
      return taking(adventurer, typed, thing, other);
    case "read":
      return reading(adventurer, typed, thing, other);
    case "dip":
      return adventurer.atlas.portions.has(thing) && isWet(adventurer, other) ? as("fill", thing) : typed;
    case "drop":
    case "put":
      return putting(adventurer, typed, thing, other);
    case "set":
    case "push":
      return /^(?:on|in|to|by)$/.test(`${preposition}`) && !adventurer.is(thing, "fixed")
        ? putting(adventurer, typed, thing, other)
        : withTool(adventurer, typed, thing, other);
    case "pour":
    case "tie":
    case "plug":
    case "screw":
      return joining(adventurer, typed.things) ?? withTool(adventurer, typed, thing, other);
    case "fill":
      return joining(adventurer, [other, thing]) ?? (isSpring(adventurer, other) ? as("fill", thing) : typed);
    case "give":
    case "show":
      return adventurer.is(thing, "character") && !adventurer.is(other, "character") ? as(verb, other, thing) : typed;
    case "feed":
    case "pay":
      return preposition === "for" ? typed : as("give", thing, other);
    case "talk":
      return ifRuled("ask", thing, other) ?? typed;
    case "use":
      return unlessKey(other, thing);
    case "lock":
    case "unlock":
      return unlessKey(thing, other);
    case "open":
      if (adventurer.is(thing, "locked") && !adventurer.ask("has", [other])) return as("unlock", thing, other);
      return using() ?? as("open", thing);
    default:
      return withTool(adventurer, typed, thing, other);
  }
}

function taking(adventurer: Adventurer, { preposition }: Action, thing: string, other: string): Action {
  const { as, ifRuled } = rereadings(adventurer);
  if (adventurer.ask("has", [thing])) {
    // As in `hold lamp up to window`.
    if (/^(?:to|over|against|up|at)$/.test(`${preposition}`))
      return (
        ifRuled("use", thing, other) ??
        ifRuled("put", thing, other) ??
        as(adventurer.is(other, "character") ? "show" : "use", thing, other)
      );
    // It is another penny that is wanted from the tin.
    if (adventurer.atlas.thing(thing).pluralName && adventurer.is(other, "openable") && !adventurer.is(other, "open"))
      return as("search", other);
  }
  return (preposition === "with" && ifRuled("use", other, thing)) || as("take", thing);
}

/** `read her the letter` and `read the letter to her` show it to her, if the author has thought of that. */
function reading(adventurer: Adventurer, typed: Action, thing: string, other: string): Action {
  const { as, ifRuled } = rereadings(adventurer);
  if (adventurer.is(other, "character")) return ifRuled("show", thing, other) ?? as("read", thing);
  return adventurer.is(thing, "character") ? as("read", other, thing) : withTool(adventurer, typed, thing, other);
}

/** A liquid that can be drawn here. */
export const springNear = (adventurer: Adventurer): string | undefined =>
  adventurer.atlas.sources.find((id) => adventurer.ask("reach", [id]));

/** A tap or a well stands for whatever can be drawn here. */
const isSpring = (adventurer: Adventurer, thing: string): boolean =>
  adventurer.is(thing, "fixed") &&
  !(["liquid", "container", "character"] as const).some((trait) => adventurer.is(thing, trait));

export const isWet = (adventurer: Adventurer, thing = ""): boolean =>
  [thing, ...adventurer.contentsOf(thing)].some((each) => adventurer.is(each, "liquid"));

/** To tie one thing to another, or to fill the other with it, is to pour, put or use it there, if a rule names both. */
const joining = (adventurer: Adventurer, things: string[]): Action | undefined =>
  (isWet(adventurer, things[0]) ? ["pour"] : ["pour", "put", "use"])
    .map((verb) => ({ verb, things }))
    .filter((action) => patternsFor(adventurer, action).some((pattern) => `${pattern.things}` === `${things}`))
    .map((action) => ruled(adventurer, action))[0];

function withTool(adventurer: Adventurer, typed: Action, thing: string, other: string): Action {
  const { as, ifRuled } = rereadings(adventurer);
  const { verb, preposition } = typed;
  if (verb === "examine" && preposition === undefined) return as(verb, thing);
  if (verb === "turn" && adventurer.atlas.thing(other).key === thing && !ifRuled(verb, thing))
    return as("use", thing, other);
  // A tool that the author did not think of should not hide the rule for the bare verb.
  if (preposition !== "with" || adventurer.is(other, "liquid")) return typed;
  if (verb === "switch_on" && ifRuled("burn", thing, other)) return { ...typed, verb: "burn" };
  return (
    ifRuled("use", other, thing) ??
    ifRuled(verb, thing) ??
    (/^(?:examine|read|search|switch_on)$/.test(verb) ? as(verb, thing) : typed)
  );
}

function putting(adventurer: Adventurer, { things, preposition }: Action, thing: string, other: string): Action {
  const isSurface = adventurer.is(other, "surface");
  const usual = isSurface ? "on" : "in";
  const put = { verb: "put", things, preposition: preposition ?? usual };
  const isKey = adventurer.atlas.thing(other).key === thing && !adventurer.is(other, "container") && !isSurface;
  const asWritten = ruled(adventurer, put);
  if (asWritten) return asWritten;
  if (preposition === "under" && adventurer.atlas.portions.has(thing) && /tap|pump|spout/.test(other))
    return intended(adventurer, { verb: "fill", things: [thing] });
  if (preposition === "by") return intended(adventurer, { verb: "drop", things: [thing] });
  if (preposition === "to") return putting(adventurer, { ...put, preposition: usual }, thing, other);
  return isKey && put.preposition === "in" ? intended(adventurer, { verb: "use", things }) : put;
}

export const GREETING = /^(?:hello|hi|hey|greetings|good (?:morning|day|afternoon|evening))\b/;

/** Speech that no rule for `say` hears is a greeting or a topic, for whoever it is said to or is there. */
function spokenTo(adventurer: Adventurer, typed: Action): Action {
  const { things, word } = typed;
  const heard = things.length > 0 && ruled(adventurer, { ...typed, things: [], preposition: undefined });
  if (heard) return heard;
  const [listener, another] = (things.length > 0 ? things : adventurer.inReach()).filter((id) =>
    adventurer.is(id, "character"),
  );
  if (word === undefined || listener === undefined || another) return typed;
  const topics = patternsFor(adventurer, { verb: "ask", things: [listener] });
  const topic = topics.find((each) => each.things[0] === listener && each.word && isJust(each.word, wordsOf(word)));
  if (!topic && GREETING.test(word)) return { verb: "talk", things: [listener] };
  const preposition = topic?.preposition ?? "about";
  return intended(adventurer, { verb: "ask", things: [listener], preposition, word: topic?.word ?? word });
}
