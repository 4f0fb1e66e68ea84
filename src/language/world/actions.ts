import { mapped, unique } from "../../core/collections.ts";
import { riskOf } from "../../engine/caution.ts";
import { rulesFor } from "../../rules/world/script.ts";
import { type Action, PLAYER } from "../../rules/world/world.ts";
import { type Alias, answer, type Reading } from "../reading.ts";
import { spelled } from "../vocabulary.ts";
import type { Clause } from "./clause.ts";
import { clauseOf } from "./clause.ts";
import { type Context, isFruitful, makesSense, patternsNear } from "./context.ts";
import { completed } from "./gaps.ts";
import { GREETING, intended, ruled } from "./intent.ts";
import { mentions, the } from "./names.ts";
import type { Mention } from "./nouns.ts";
import { verbPhrase } from "./phrasing.ts";
import { raising } from "./topics.ts";

const TAKES_ALL = new Set(["take", "drop", "put", "wear", "remove", "examine", "give", "show"]);

/** Verbs that do the same with a number or a code, so that a rule for one answers all. */
export const TWINS = ["set", "turn", "type", "enter", "dial"];

const listensFor = (context: Context, verb: string): boolean =>
  context.adventurer.atlas.spokenVerbs.has(verb) && patternsNear(context, verb).some(({ word }) => word !== undefined);

/** Reads a verb's things from `words[start]` on, and makes one action for each. */
export function readAction(context: Context, verb: string, words: string[], start: number): Reading {
  const own = readOwn(context, verb, words, start);
  const twin = TWINS.includes(verb) && !listensFor(context, verb) && TWINS.find((each) => listensFor(context, each));
  if (!twin || (own.kind === "commands" && own.commands.some((action) => ruled(context.adventurer, action))))
    return own;
  const other = readOwn(context, twin, words, start);
  return other.kind === "commands" && other.commands.every(({ word }) => word !== undefined) ? other : own;
}

function readOwn(context: Context, verb: string, words: string[], start: number): Reading {
  const { adventurer, nouns } = context;
  const heardAs = verb === "talk" ? "ask" : verb;
  const mayListen = heardAs === "ask" || adventurer.atlas.spokenVerbs.has(heardAs);
  const clause = clauseOf(nouns, verb, words, start, mayListen ? patternsNear(context, heardAs) : []);
  if ("kind" in clause) return clause;
  const actions = actionsIn(context, verb, words, clause, (action) => intended(adventurer, action));
  if ("kind" in actions) return actions;
  const results = mapped(actions, (action) => completed(context, action, words));
  const [first] = results as [Action];
  const asked = clause.preposition === "for" ? "request" : "question";
  if (clause.word && first.verb === "talk" && first.word === undefined && !GREETING.test(clause.word))
    return raising(context, first, clause.word, verb === "say" || words[0] === "tell" ? "statement" : asked);
  const alias = results.length === 1 ? aliasIn(context, clause, words) : undefined;
  // A topic answers a request too, but may not grant it.
  const isOnlyTalk =
    words.includes("for") &&
    first.word &&
    ruled(adventurer, { ...first, preposition: "about" }) &&
    !riskOf(context.game, context.state, first);
  // `carry coin to fire` may not have been meant to burn it.
  const near = /^(?:take|throw|climb|pull|search)$/.test(verb) && first.verb !== verb ? "near" : undefined;
  const guess = passesOver(context, first, clause) || (verb === "pour" && first.verb === "give") ? "far" : near;
  const aside = isOnlyTalk ? `asking about “${first.word}”` : unindexed(context, first);
  return (
    results.find((result) => "kind" in result) ?? {
      kind: "commands",
      commands: results as Action[],
      alias,
      guess,
      aside,
    }
  );
}

/** A rule for reading a book also answers a topic that no rule has heard of, and its text is then not about that. */
function unindexed({ adventurer }: Context, action: Action): string | undefined {
  const { verb, things, word } = action;
  const rules = verb === "read" && word && things[0] ? rulesFor(adventurer.atlas, action) : [];
  return rules[0] && rules.every(({ patterns }) => patterns.every((pattern) => pattern.word === undefined))
    ? `with no index to go by, you read ${the(adventurer.atlas.thing(things[0] as string))}`
    : undefined;
}

/** Whether the thing named second would be ignored: a tool where the rule wants another, or what cannot be poured into. */
function passesOver({ adventurer }: Context, action: Action, { phrases, preposition }: Clause): boolean {
  const other = phrases[1]?.mentions[0]?.options[0];
  if (!other || "kind" in action) return false;
  if (action.verb === "pour")
    return preposition === "in" && !ruled(adventurer, action) && !adventurer.atlas.portions.has(other);
  const rules = preposition === "with" && !action.things[1] ? rulesFor(adventurer.atlas, action) : [];
  return mentions(rules, "has") && !mentions(rules, other);
}

function aliasIn({ adventurer }: Context, { phrases }: Clause, words: string[]): Alias | undefined {
  const mention = phrases[0]?.mentions[0];
  if (mention?.options.length !== 1) return undefined;
  const thing = adventurer.atlas.thing(mention.options[0] as string);
  const noun = words[mention.to - 1] as string;
  const isAlias =
    thing.aka.includes(noun) && !thing.name.toLowerCase().includes(noun) && !adventurer.is(thing.id, "character");
  return isAlias ? [thing.id, noun] : undefined;
}

/** The actions that a clause stands for. `meaning` says what is made of each as it was typed. */
export function actionsIn(
  context: Context,
  verb: string,
  words: string[],
  { phrases: [subjects, objects], preposition, word }: Clause,
  meaning: (typed: Action) => Action,
): Action[] | Reading {
  const { adventurer, nouns, lexicon } = context;
  if (objects && (objects.all || objects.mentions.length > 1)) return answer("Only one thing can go second.");
  const make = (...things: string[]): Action => meaning({ verb, things, preposition, word });
  if (subjects === undefined) return [make()];

  // Each name is narrowed with the other's possibilities in mind, so `unlock door with key` finds its key.
  const named = (): string[] => subjects.mentions.flatMap(({ options }) => options);
  const object = objects?.mentions[0];
  const second = object
    ? oneOfEach(
        context,
        narrowed(context, sourcesFirst(context, object.options), (id) => named().map((subject) => make(subject, id))),
      )
    : [];
  if (object && second.length > 1) return nouns.which(words, { ...object, options: second });

  const things: string[] = [];
  // Whatever is done with things from somewhere, they are the ones that would be taken.
  const chosenAs = preposition === "from" ? "take" : verb;
  if (subjects.all) {
    if (!TAKES_ALL.has(verb)) return answer(`You can only ${verbPhrase(lexicon, verb)} one thing at a time.`);
    const excepted = named();
    things.push(...everything(context, chosenAs, second[0]).filter((id) => !excepted.includes(id)));
    if (things.length === 0) return nothingIn(context, verb, second[0]);
  }
  for (const mention of subjects.all ? [] : subjects.mentions) {
    const options = narrowed(context, likeliestFirst(context, chosenAs, mention.options, second[0]), (id) => [
      make(id, ...second),
    ]);
    const meant = aptest(context, { ...mention, options }, (id) => make(id, ...second));
    const chosen = chosenBy(context, verb, { ...mention, options: meant }, words);
    if ("kind" in chosen) return chosen;
    things.push(...chosen);
  }
  if (second[0] && adventurer.is(second[0], "character")) nouns.remember(second);
  nouns.remember(things, second[0]);
  const each = things.length > 1 ? unique(verb === "examine" ? oneOfEach(context, things) : things) : things;
  return mapped(each, (id) => make(id, ...second));
}

/** `all` has come to nothing, but that may be because the box is shut. */
const nothingIn = ({ adventurer, lexicon }: Context, verb: string, box = ""): Action[] | Reading =>
  box && adventurer.is(box, "openable") && !adventurer.is(box, "open")
    ? [{ verb: "search", things: [box] }]
    : answer(`There is nothing to ${verbPhrase(lexicon, verb)}.`);

/** Of identical things, `light candle` means one that is not yet lit. `it` means the other thing, if only that works. */
function aptest(context: Context, { options, otherwise }: Mention, actionOn: (id: string) => Action): string[] {
  const works = (id: string): boolean => isFruitful(context, actionOn(id));
  const isApt = (id: string): boolean => works(id) || !!ruled(context.adventurer, actionOn(id));
  if (otherwise && !options.some(works) && (options.some(isApt) ? works : isApt)(otherwise)) return [otherwise];
  return options.length > 1 && oneOfEach(context, options).length === 1
    ? unique([...options.filter(works), ...options])
    : options;
}

/** As many of a name's things as it asks for. There is no question of which, among identical ones. */
function chosenBy(context: Context, verb: string, mention: Mention, words: string[]): string[] | Reading {
  const { options, count } = mention;
  if (count === undefined) {
    const different = oneOfEach(context, options);
    return different.length > 1 ? context.nouns.which(words, { ...mention, options: different }) : different;
  }
  if (count === Number.POSITIVE_INFINITY) return TAKES_ALL.has(verb) ? options : oneOfEach(context, options);
  const there = options.length === 1 ? "is only one" : `are only ${spelled(options.length)}`;
  return count > options.length
    ? answer(`There ${there} to ${verbPhrase(context.lexicon, verb)}.`)
    : options.slice(0, count);
}

/** The first of each thing's copies or portions. */
function oneOfEach({ adventurer: { atlas } }: Context, things: string[]): string[] {
  if (things.length === 1) return things;
  const seen = new Set<string>();
  return things.filter((id) => seen.size < seen.add(atlas.thing(id).original ?? id).size);
}

/** What is carried is listed first. But one takes what is not, or what is where it was said to be. */
function likeliestFirst(
  { adventurer }: Context,
  verb: string,
  options: string[],
  holder: string | undefined,
): string[] {
  if (options.length === 1 || !/^(?:take|examine|read)$/.test(verb)) return options;
  const within = options.filter((id) => adventurer.placeOf(id) === holder);
  return within.length > 0
    ? within
    : options.toSorted((a, b) => Number(adventurer.ask("has", [a])) - Number(adventurer.ask("has", [b])));
}

/** A liquid that comes second, as in `fill kettle with water`, is drawn from its source if that is here. */
const sourcesFirst = ({ adventurer: { atlas } }: Context, options: string[]): string[] =>
  options.length === 1
    ? options
    : options.toSorted((a, b) => Number(atlas.sources.includes(b)) - Number(atlas.sources.includes(a)));

/** Sets aside the things for which the command makes no sense, such as taking what is already held. */
function narrowed(context: Context, options: string[], actionsOn: (id: string) => Action[]): string[] {
  if (options.length === 1) return options;
  const sensible = options.filter((id) => actionsOn(id).some((action) => makesSense(context, action)));
  return sensible.length > 0 ? sensible : options;
}

/** What `all` covers for a verb. */
function everything({ adventurer, nouns }: Context, verb: string, holder: string | undefined): string[] {
  const carried = adventurer.contentsOf(PLAYER).filter((id) => id !== holder);
  const near = nouns.inReach.map(({ id }) => id);
  if (verb === "examine") return near.filter((id) => !adventurer.is(id, "scenery"));
  if (verb === "wear") return near.filter((id) => adventurer.is(id, "wearable") && !adventurer.is(id, "worn"));
  if (verb === "remove" && holder === undefined) return carried.filter((id) => adventurer.is(id, "worn"));
  if (verb !== "take" && verb !== "remove") return carried.filter((id) => !adventurer.is(id, "worn"));
  const loose = new Set(near.filter((id) => !adventurer.is(id, "fixed")));
  if (holder !== undefined) return [...loose].filter((id) => adventurer.placeOf(id) === holder);
  // What is inside a portable container comes along with it.
  return [...loose].filter((id) => !loose.has(adventurer.placeOf(id)) && !adventurer.ask("has", [id]));
}
