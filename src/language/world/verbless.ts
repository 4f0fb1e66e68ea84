import { step } from "../../engine/step.ts";
import { adventurerIn } from "../../engine/view.ts";
import { actionOf } from "../../rules/world/verbs/attempt.ts";
import type { Action } from "../../rules/world/world.ts";
import { OTHER_VERBS } from "../other-verbs.ts";
import { answer, guessing, type Reading, stockAnswer, sureAnswer } from "../reading.ts";
import { PREPOSITIONS } from "../vocabulary.ts";
import { readAction } from "./actions.ts";
import type { Context } from "./context.ts";
import { readIdiom } from "./idioms.ts";
import { ruled } from "./intent.ts";
import { bestNamed, namesOf, the, wordsKnownIn } from "./names.ts";
import { verbPhrase } from "./phrasing.ts";
import { subjectOf } from "./subject.ts";
import { goBack, goTowards, readTravel, whichWay } from "./travel.ts";

const QUESTION = /^(?:wh(?:at|o|en|y|ich|ere)s?|how|is|are|do,(?:you|i)|did)\b/;

function as(context: Context, verb: string, ...rest: string[]): Reading {
  const words = [verbPhrase(context.lexicon, verb), ...rest];
  return readTravel(context, verb, words, 1) ?? readAction(context, verb, words, 1);
}

/** Reads a command that does not begin with a verb of this game's. `lamp` alone examines it. */
export function readVerbless(context: Context, words: string[]): Reading {
  const { adventurer, lexicon, nouns } = context;
  const [first = "", ...rest] = words;
  const hearers = nouns.inReach.filter(({ id }) => adventurer.is(id, "character"));
  if (words.join() === "back") return goBack(adventurer);
  if (/^\d$/.test(words.join()) && !wordsKnownIn(adventurer.atlas.world).has(first))
    return answer(`There is nothing to choose from just now.${hearers[0] ? " You could `talk`." : ""}`);
  // The short forms of `ask about` and `tell about`.
  if (/^[at]$/.test(first) && rest[0] && hearers[0]) return as(context, "ask", "about", ...rest);
  // `rake cockles` is not the cockle rake.
  const [named] = bestNamed(words, nouns.inReach);
  if (named && !(rest[0] && named.name.endsWith(` ${first}`))) return as(context, "examine", ...words);
  if (named && named === bestNamed(rest, nouns.inReach)[0]) return as(context, "use", first);
  const opening = lexicon.opening(words);
  if (opening?.meaning.id === "out") return leaving(context, first, opening.rest);
  // In `brush mule` or `smoke bees`, the verb names a tool.
  const [tool] = [first, `${first}r`, `${first}er`]
    .flatMap((name) => bestNamed([name], nouns.inReach))
    .filter(({ id }) => adventurer.ask("has", [id]));
  const used = tool && rest[0] && as(context, "use", `#${tool.id}`, "on", ...rest);
  if (used && used.kind === "commands") return used;
  if (first === "lead" && rest[1]) return leading(context, rest);
  if (first === "how" && rest[0] === "many" && rest[1])
    return readIdiom(context, "count", [rest[1]], "") ?? as(context, "count", rest[1]);
  if (!QUESTION.test(`${words}`))
    return { ...stockAnswer("unknown_verb", unknown(context, first, rest), first), lost: true };
  return readQuestion(context, words, hearers.length === 1);
}

function readQuestion(context: Context, words: string[], isHeard: boolean): Reading {
  const asking = isHeard && as(context, "ask", "about", ...words);
  // The rule that answers about a thing may also sell it.
  if (asking) return words.includes("much") ? guessing("far", asking) : asking;
  // `is the kettle hot?`
  const [subject] = context.nouns.inReach.filter((thing) => words.some((word) => namesOf(thing).nouns.has(word)));
  return subject
    ? as(context, "examine", `#${subject.id}`)
    : { kind: "answer", text: "Questions are for people: `ask SOMEONE about SOMETHING`.", lost: true };
}

/** `lead horse south` is a walk only if the horse will come. */
function leading(context: Context, rest: string[]): Reading {
  const { game, state, nouns } = context;
  const walk = readTravel(context, "go", rest, rest.length - 1) ?? whichWay();
  const [led] = rest.slice(0, -1).flatMap((word) => bestNamed([word], nouns.inReach));
  const after = walk.kind === "commands" && step(game, state, walk.commands[0] as Action).state;
  return led && after && !adventurerIn(game, after).ask("reach", [led.id])
    ? sureAnswer(`${subjectOf(led).The} won't be led just now.`)
    : walk;
}

/** `leave the cart`, `leave the kettle on the bench`, `leave by the window`. */
function leaving(context: Context, typed: string, rest: string[]): Reading {
  const { adventurer, nouns } = context;
  const name = rest.filter((word) => word !== "of");
  const [left] = bestNamed(name, nouns.inReach);
  if (left && (adventurer.is(left.id, "enterable") || ruled(adventurer, actionOf("get_out", [left.id]))))
    return as(context, "get_out", `#${left.id}`);
  if (/^(?:by|through|via)$/.test(`${rest[0]}`)) return as(context, "enter", ...rest.slice(1));
  const dropped =
    typed === "leave" &&
    !(left && adventurer.is(left.id, "fixed")) &&
    as(context, "drop", ...rest.filter((word, at) => word !== "here" || at === 0));
  if (dropped && dropped.kind !== "answer" && !(left && adventurer.is(left.id, "character"))) return dropped;
  // To leave the lock is not to leave the boat.
  return adventurer.seat ? whichWay() : goTowards(context, "out", ["out"]);
}

function unknown({ nouns }: Context, verb: string, rest: string[]): string {
  if (!OTHER_VERBS.has(verb)) return `I don't know how to “${verb}”.`;
  const [object] = [rest, ...rest.map((word) => [word])].flatMap((name) =>
    PREPOSITIONS.has(`${name}`) ? [] : bestNamed(name, nouns.inReach),
  );
  const phrase = PREPOSITIONS.has(`${rest[0]}`) ? `${verb} ${rest[0]}` : verb;
  if (object) return `You can't see how to ${phrase} ${the(object)}.`;
  const absent = nouns.absentIn(rest);
  return absent
    ? `You can't see any “${absent}” here.`
    : `There is no call to ${phrase}${rest[0] && phrase === verb ? " anything" : ""} just now.`;
}
