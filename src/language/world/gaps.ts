import { unique } from "../../core/collections.ts";
import type { Adventurer } from "../../rules/world/adventurer.ts";
import { utterances } from "../../rules/world/dialogue.ts";
import { offers } from "../../rules/world/offers.ts";
import { keyOfAction } from "../../rules/world/repertoire.ts";
import { idle } from "../../rules/world/verbs/noticing.ts";
import { behaviourOf, standardVerb } from "../../rules/world/verbs/verbs.ts";
import type { Action, Pattern } from "../../rules/world/world.ts";
import { answer, type Question, question, type Reading, stockAnswer, sureAnswer } from "../reading.ts";
import { PREPOSITIONS } from "../vocabulary.ts";
import { type Context, makesSense, patternsNear } from "./context.ts";
import { intended, ruled } from "./intent.ts";
import { namesOf, proseOf, the } from "./names.ts";
import { joinerOf, phraseOf, verbPhrase } from "./phrasing.ts";

/** For verbs that are addressed to someone: how many things come before that someone. */
const LISTENER_AT = new Map([
  ["talk", 0],
  ["ask", 0],
  ["give", 1],
  ["show", 1],
]);

const SITS = new Set(["sit", "enter", "ride"]);

const seatsNear = ({ adventurer, nouns }: Context): string[] =>
  nouns.inReach.map(({ id }) => id).filter((id) => adventurer.is(id, "enterable"));

/** `pour the water in` lacks a place, and is no spilling of it. */
const isUnaimed = ({ verb, things, preposition }: Action): boolean =>
  !!preposition && things.length === 1 && /^(?:pour|drop) (?:in|on)$/.test(`${verb} ${preposition}`);

/** Lighting a lamp that has no switch. */
const isNeedless = (adventurer: Adventurer, action: Action, [lamp = ""] = action.things): boolean =>
  action.verb === "switch_on" &&
  adventurer.is(lamp, "light") &&
  !adventurer.is(lamp, "switchable") &&
  !ruled(adventurer, action);

/** Supplies, or asks for, whatever an action still lacks. */
export function completed(context: Context, action: Action, words: string[]): Action | Reading {
  const { adventurer } = context;
  const { verb, things, word } = action;
  const needs = standardVerb(verb)?.needs;
  const needsWord = word === undefined && things.length === needs && (verb === "say" || verb === "set");
  const pointer = pointerTo(context, action);
  if (pointer) return pointer;
  if (verb === "get_out" && things.length === 0) return leaving(adventurer) ?? answer("You are not in or on anything.");
  const [seat, another] = things.length === 0 && SITS.has(verb) && !ruled(adventurer, action) ? seatsNear(context) : [];
  if (seat && !another && !adventurer.seat) return { ...action, things: [seat] };
  const price = payment(context, action, words);
  if (price) return price;
  if (isNeedless(adventurer, action)) return sureAnswer("It is giving light already.");
  if (isUnaimed(action) && !ruled(adventurer, action)) return asking(context, action, words, "thing");
  const hasNoRules = !adventurer.atlas.ruledVerbs.has(verb);
  if (hasNoRules ? things.length >= (needs ?? 0) && !needsWord : ruled(adventurer, action)) return action;

  return withListener(context, action, words) ?? askedFor(context, action, words, needsWord);
}

/** `pay clerk` and `feed dog` do not say what with. */
function payment(context: Context, action: Action, words: string[]): Reading | undefined {
  const { adventurer, nouns } = context;
  const {
    verb,
    things: [payee = "", other],
  } = action;
  if ((verb !== "pay" && verb !== "feed") || other || !adventurer.is(payee, "character") || ruled(adventurer, action))
    return undefined;
  const hasNoCoin = !nouns.inReach.some(({ pluralName }) => pluralName);
  return verb === "pay" && hasNoCoin && !patternsNear(context, "give").some(({ things: [, to] }) => to === payee)
    ? sureAnswer("To pay for something, `buy` it.")
    : asking(context, { ...action, preposition: "with" }, words, "thing");
}

function withListener({ adventurer, nouns }: Context, action: Action, words: string[]): Action | Reading | undefined {
  const { verb, things } = action;
  if (things.length !== LISTENER_AT.get(verb)) return undefined;
  const listeners = nouns.inReach.map(({ id }) => id).filter((id) => adventurer.is(id, "character"));
  if (listeners.length === 0) return stockAnswer("nobody_here", "There is nobody here.");
  // `give annie` lacks a gift.
  if (`${listeners}` === things[0]) return question(`What do you want to ${verb}?`, words, "thing");
  if (things.length === 0) nouns.remember(listeners);
  return listeners.length === 1 ? intended(adventurer, { ...action, things: [...things, ...listeners] }) : undefined;
}

function asking(
  context: Context,
  action: Action,
  words: string[],
  expects: Question["expects"],
  like?: Pattern,
): Reading {
  const { verb, things, preposition } = action;
  const [thing] = things.map((id) => context.adventurer.atlas.thing(id));
  const joiner = (preposition === "up" ? "on" : preposition) ?? like?.preposition ?? joinerOf(verb);
  const which = things.length === LISTENER_AT.get(verb) && expects === "thing" ? "Who" : "What";
  const text = `${which} do you want to ${verbPhrase(context.lexicon, verb)}${thing ? ` ${the(thing)} ${joiner}` : ""}?`;
  return question(text, !thing || PREPOSITIONS.has(words.at(-1) as string) ? words : [...words, joiner], expects);
}

/** Words that were said to nobody are for the one who listens for any. In a conversation, a question is not for a bystander. */
function withHearer(context: Context, action: Action, patterns: Pattern[]): Action | Reading {
  const { adventurer, nouns, lexicon } = context;
  const { verb } = action;
  const namedIn = (some: Pattern[]): string[] => unique(some.flatMap(({ things }) => things));
  const talkers = verb === "ask" && utterances(adventurer)[0] ? namedIn(patternsNear(context, "talk")) : [];
  const hearers = talkers.length === 1 ? talkers : namedIn(patterns.filter(({ word }) => word !== undefined));
  if (hearers.length === 1 && nouns.inReach.some(({ id }) => id === hearers[0]))
    return intended(adventurer, { ...action, things: hearers });
  return standardVerb(verb)?.needs && (hearers.length > 0 || patterns.length === 0)
    ? answer(`Say ${verb === "ask" ? "who" : "what"} you want to ${verbPhrase(lexicon, verb)}, too.`)
    : action;
}

/** A question for the word or thing that a rule nearby goes on to name, or the action itself if it needs no more. */
function askedFor(context: Context, action: Action, words: string[], needsWord: boolean): Action | Reading {
  const { adventurer } = context;
  const { verb, things, word } = action;
  const needs = standardVerb(verb)?.needs;
  const continuing = patternsNear(context, verb).filter((pattern) => things.every((id, i) => pattern.things[i] === id));
  const ask = (expects: Question["expects"], like?: Pattern): Reading => asking(context, action, words, expects, like);
  if (word !== undefined && things.length === 0) return withHearer(context, action, continuing);
  const listening = continuing.find((pattern) => pattern.word !== undefined && pattern.things.length === things.length);
  const hasBehaviour = behaviourOf(adventurer.atlas, action) !== idle;
  if (
    word === undefined &&
    (needsWord || (listening && (!hasBehaviour || verb === "ask" || action.preposition === "about")))
  )
    return ask("word", listening);
  const longer = continuing.find((pattern) => pattern.things.length > things.length);
  if (things.length < (needs ?? 0)) return ask("thing", longer);
  const needsNoMore = verb === "use" ? makesSense(context, action) : hasBehaviour;
  const standsAlone = things.length === 0 ? needs === 0 : needsNoMore;
  return longer && word === undefined && !standsAlone ? ask("thing", longer) : action;
}

/** Getting out of whatever the player is in. */
export const leaving = ({ seat }: Adventurer): Action | undefined =>
  seat ? { verb: "get_out", things: [seat] } : undefined;

/** Nothing would come of a second thing, but a rule is waiting for the first alone. That is meant, if it speaks of the second. */
function pointerTo(context: Context, action: Action): Action | Reading | undefined {
  const { adventurer, lexicon } = context;
  const { verb, things } = action;
  if (things.length !== 2 || ruled(adventurer, action) || behaviourOf(adventurer.atlas, action) !== idle)
    return undefined;
  const shorter = { verb, things: things.slice(0, 1) };
  const [noun] = namesOf(adventurer.atlas.thing(things[1] as string)).nouns;
  const rules = adventurer.atlas.rulesAbout([verb], shorter.things);
  const isAwaited = ruled(adventurer, shorter) !== undefined;
  if (
    isAwaited &&
    (action.preposition === "from" || verb === "pour" || rules.some((rule) => proseOf(rule).includes(` ${noun} `)))
  )
    return shorter;
  const isOffered = offers(adventurer, false).some((each) => keyOfAction(each) === keyOfAction(shorter));
  const phrase = phraseOf(adventurer.atlas.world, lexicon, shorter, (id) => adventurer.atlas.thing(id).name);
  return isOffered || (adventurer.is(things[1] as string, "fixed") && isAwaited)
    ? answer(`It needs no more than \`${phrase}\`.`)
    : undefined;
}
