import { render } from "../../core/text.ts";
import { capitalised, wordsOf } from "../../core/words.ts";
import { standardVerb } from "../../rules/world/verbs/verbs.ts";
import { type Action, going, type Thing } from "../../rules/world/world.ts";
import { answer, guessing, question, type Reading, stockAnswer, sureAnswer } from "../reading.ts";
import { ARTICLES, PREPOSITIONS } from "../vocabulary.ts";
import { wayTo } from "./bearings.ts";
import { type Context, hasOpenRule, isFruitful } from "./context.ts";
import { lookingAt, ruled, springNear } from "./intent.ts";
import { bestNamed, isPlural, namesOf, proseOf, the, wordsKnownIn } from "./names.ts";
import { REFUSALS } from "./refusals.ts";
import { doorwayCalled, type Sighting, sightingOf, singular } from "./sightings.ts";
import { subjectCalled, subjectOf } from "./subject.ts";
import { goTowards } from "./travel.ts";

type Reader = (words: string[]) => Reading;

/** Money is often only a number, with one of these names. */
const MONEY = /^(?:money|cash|coins|gold|pennies|pence|shillings|dollars|francs|credits)$/;

/** The thing that the first words of a name say that it belongs to: `his hand`, `doctor's coat`, `coat pocket`. */
function ownerOf({ adventurer, nouns }: Context, name: string[]): Thing | undefined {
  const words = name.slice(0, -1).map((word) => word.replace(/^his$/, "him").replace(/^its$/, "it"));
  const phrase = nouns.phrase(words, 0, words.length);
  const owner = "kind" in phrase ? undefined : adventurer.atlas.things.get(phrase.mentions[0]?.options[0] ?? "");
  // The `brass` of `brass key` does not make it the brass lamp's.
  const isAdjective = owner && words.every((word) => namesOf(owner).words.has(word) && !namesOf(owner).nouns.has(word));
  return isAdjective ? undefined : owner;
}

/** What a command says of something that is no thing here. */
interface Remark {
  verb: string;
  words: string[];
  name: string;
  sighting?: Sighting;
}

const isLoose = ({ adventurer }: Context, { id }: Thing): boolean =>
  !adventurer.is(id, "fixed") || adventurer.is(id, "character");

/** `look in mule's mouth` and `what is jerome writing` are not about the whole of them. */
function onPerson(owner: Thing, verb: string, part: string, read: Reader): Reading {
  if (!/^(?:examine|search)$/.test(verb)) return sureAnswer(`You can't do that with ${the(owner)}'s ${part}.`);
  return /ing$/.test(part)
    ? read(["ask", `#${owner.id}`, "about", part])
    : sureAnswer(`You notice nothing special about ${the(owner)}'s ${part}.`);
}

/** The command as one about the thing that the name is a part of, if that is likely to be meant. To take a part is not to take the whole. */
function onWhole(context: Context, { verb, words, name, sighting }: Remark, read: Reader): Reading | undefined {
  const { adventurer } = context;
  const parts = name.split(" ");
  const owner = ownerOf(context, parts);
  if (owner && /^(?:give|feed|pay)$/.test(verb)) return answer(`You have no ${parts.at(-1)} to ${verb}.`);
  // In `drop windlass overboard`, the last word is no part of anything.
  if (owner && verb === "drop") return undefined;
  const isOther = bestNamed(parts.slice(-1), adventurer.atlas.world.things).some((thing) => isLoose(context, thing));
  const whole = owner ?? sighting?.whole;
  if (!whole || isOther || /\d/.test(name) || (verb === "take" && !(owner && adventurer.is(owner.id, "fixed"))))
    return undefined;
  const typed = words.join(" ").replace(` ${name}`, ` #${whole.id}`);
  const reading = read((verb === "take" && parts.at(-1) === "hand" ? `touch #${whole.id}` : typed).split(" "));
  if (reading.kind !== "commands") return undefined;
  const action = reading.commands[0] as Action;
  if (
    owner &&
    adventurer.is(owner.id, "character") &&
    !ruled(adventurer, action) &&
    !/^(?:touch|kiss|talk|ask)$/.test(action.verb) &&
    !name.endsWith(" doing")
  )
    return onPerson(owner, verb, parts.at(-1) as string, read);
  const isApt = owner ?? ruled(adventurer, action) ?? (verb === "put" && isFruitful(context, action));
  return isApt ? { ...reading, aside: the(whole), guess: owner ? "near" : "far" } : undefined;
}

/** `take herring` or `get coin with net`, where a fixed thing is said to hold them. */
function rummaging(context: Context, { verb, words, name }: Remark, read: Reader): Reading | undefined {
  if (!/^(?:take|search|fish)$/.test(verb)) return undefined;
  const { adventurer, nouns } = context;
  const whole = nouns.inReach.find(
    (thing) => !isLoose(context, thing) && singular(render(thing.description, adventurer)).includes(singular(name)),
  );
  if (!whole) return undefined;
  const tool = words.slice([...words, "with"].indexOf("with") + 1);
  const reading = read(tool[0] ? ["use", ...tool, "on", `#${whole.id}`] : ["search", `#${whole.id}`]);
  return reading.kind === "commands" && hasOpenRule(context.game, reading.commands[0] as Action)
    ? { ...reading, aside: the(whole), guess: "far" }
    : undefined;
}

/** A pump or a trough in the prose may stand for whatever can be drawn here. */
function drawing({ adventurer }: Context, { verb, words, sighting }: Remark, read: Reader): Reading | undefined {
  const spring = springNear(adventurer);
  const at = words.findIndex((word) => /^(?:from|at|in)$/.test(word));
  return spring && sighting && at > 0 && /^(?:fill|drink)$/.test(verb)
    ? guessing("far", read([...words.slice(0, at), "from", `#${spring}`]))
    : undefined;
}

/** The penguins in a room's description are not the one that has got away. */
const areOthers = ({ adventurer }: Context, thing: Thing, name: string): boolean =>
  isPlural([name], thing) && proseOf(adventurer.atlas.room(adventurer.room)).includes(` ${name} `);

function purseCalled({ adventurer }: Context, name: string): Reading | undefined {
  const purse = adventurer.atlas.world.variables.find(
    ({ id }) => MONEY.test(id) && (name === "money" || singular(id) === singular(name)),
  );
  return purse && answer(`${capitalised(purse.id)}: ${adventurer.read(purse.id)}.`);
}

/** In `flower bed` or `dustbin lids`, one word may only be the player's idea of it. */
function misnamed(context: Context, { words, name }: Remark, read: Reader): Reading | undefined {
  const [first = "", noun, more] = name.split(" ");
  if (!noun || more || wordsKnownIn(context.game.world).has(first)) return undefined;
  const [thing, another] = context.nouns.inReach.filter((each) => namesOf(each).nouns.has(noun));
  if (thing && !another) return stockAnswer("not_here", `You can't see any “${name}” here, only ${the(thing)}.`, name);
  const seen = !thing && [noun, first].find((word) => sightingOf(context, word));
  return seen ? readScenery(context, words.join(" ").replace(name, seen).split(" "), seen, read) : undefined;
}

/** What may be the room itself, and so can be got out of. */
const CONVEYANCES = /(?:train|boat|bus|car|van|cab|ship|lift|tram|carriage|ferry|plane|taxi|coach)$/;

/** `climb ivy` and `get off the train`, where those are no things, are ways to use an exit. */
function passageOf(context: Context, { verb, words, name, sighting }: Remark): Reading | undefined {
  const room = context.adventurer.atlas.room(context.adventurer.room);
  if (verb === "get_out")
    return CONVEYANCES.test(name) || singular(room.name).includes(singular(name))
      ? goTowards(context, "out", ["out"])
      : undefined;
  // As in `row to the farm`, where the verb is the author's.
  const course = context.adventurer.seat && !standardVerb(verb) && words[1] === "to" && wayTo(context, name.split(" "));
  const doorway = /^(?:open|enter|go)$/.test(verb) && doorwayCalled(context, name);
  if (doorway) return answer(`You need only go ${doorway}.`);
  const way =
    course ||
    (verb === "enter"
      ? "in"
      : verb === "climb" && words[0] !== "stand" && (/^(?:down|off|in|into)$/.test(`${words[1]}`) ? "down" : "up"));
  return sighting && way && room.exits.some(({ direction }) => direction === way)
    ? { kind: "commands", commands: [going(way)], aside: way, guess: "near" }
    : undefined;
}

/** What is said when nothing can be done with something that the prose has mentioned. */
function excuseFor({ verb, words, name: typed, sighting }: Remark): string {
  const name = typed.replace(/^(?:his|her|its|their) /, "");
  const subject = subjectCalled(name);
  if (verb === "talk" || verb === "ask") return REFUSALS["not a character"](subject, subject);
  if (!sighting)
    return /^(?:examine|read|search)$/.test(verb)
      ? `You needn't trouble with the ${name}.`
      : `You can't do that with the ${name}.`;
  const isAlone = words.slice(1).every((word) => PREPOSITIONS.has(word) || ARTICLES.has(word) || name.includes(word));
  if (isAlone && verb === "take" && !sighting.whole) return REFUSALS.fixed(subject, subject);
  const stock = isAlone && !/^(?:give|show|drink)$/.test(verb) && standardVerb(verb)?.nothing;
  if (stock) return stock(subject, subject);
  const deed = isAlone ? words.filter((word, at) => at === 0 || PREPOSITIONS.has(word)).join(" ") : "do that with";
  return `You can't ${deed} the ${name}.`;
}

/**
 * Answers a command with a name in it that is no thing's here. Players name whatever they have read about, and few authors
 * make things of it all.
 */
export function readScenery(context: Context, words: string[], name: string, read: Reader): Reading | undefined {
  const { adventurer, lexicon } = context;
  const { world } = adventurer.atlas;
  const typed = lexicon.opening(words)?.meaning.id ?? "";
  const verb =
    typed === "look"
      ? lookingAt({ verb: typed, things: [], preposition: PREPOSITIONS.get(`${words[1]}`) }).verb
      : typed;
  const reply = (text: string, isSure: boolean): Reading => ({ ...stockAnswer("not_here", text, name), isSure });
  const [absent] = bestNamed(name.split(" "), world.things);
  if (absent?.article === "" && namesOf(absent).full.includes(name))
    return reply(`${subjectOf(absent).The} ${subjectOf(absent).is}n't here.`, true);
  if (absent && isLoose(context, absent) && !areOthers(context, absent, name))
    return rummaging(context, { verb, words, name }, read);
  const purse = /^(?:count|examine)$/.test(verb) && purseCalled(context, name);
  if (purse) return purse;
  const sighting = /^\d+$/.test(name) ? undefined : sightingOf(context, name);
  // A note may speak of something that stands elsewhere.
  if (absent && sighting?.whole && isLoose(context, sighting.whole)) return undefined;
  if (sighting && (verb === "examine" || verb === "read"))
    return reply(
      wordsOf(sighting.sentence).length > 4 ? sighting.sentence : `You notice nothing more about the ${name}.`,
      true,
    );
  const remark = { verb, words, name, sighting };
  const whole = drawing(context, remark, read) ?? onWhole(context, remark, read);
  const isProse =
    !wordsKnownIn(world).has(`${name.split(" ").at(-1)}`) &&
    /\D{3}/.test(name) &&
    [world, context.game.intro].some(
      (data) => data && [" ", "s "].some((end) => proseOf(data).includes(` ${name}${end}`)),
    );
  if (whole || !(sighting || isProse)) return whole ?? misnamed(context, remark, read);
  // `talk to monk`, where the author has not said that Brother Jerome is one.
  const [person, another] = context.nouns.inReach.filter(({ id }) => adventurer.is(id, "character"));
  if (person && !another && !sighting && /^(?:talk|ask)$/.test(verb))
    return question(`Do you mean ${the(person)}?`, words.join(" ").replace(name, `#${person.id}`).split(" "), "yes");
  return passageOf(context, remark) ?? reply(excuseFor(remark), !!sighting);
}
