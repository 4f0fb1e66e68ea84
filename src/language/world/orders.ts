import { capitalised } from "../../core/words.ts";
import { riskOf } from "../../engine/caution.ts";
import type { Action } from "../../rules/world/world.ts";
import { anyOrderTo, going, isReply, orderedIn, orderTo } from "../../rules/world/world.ts";
import { OTHER_VERBS } from "../other-verbs.ts";
import type { Reading } from "../reading.ts";
import { answer, commands } from "../reading.ts";
import { ARTICLES } from "../vocabulary.ts";
import { actionsIn, readAction } from "./actions.ts";
import { clauseOf, isJust } from "./clause.ts";
import type { Context } from "./context.ts";
import { patternsNear } from "./context.ts";
import { ruled } from "./intent.ts";
import { bestNamed } from "./names.ts";
import { subjectOf } from "./subject.ts";

const DENIALS = new Set(["dont", "not", "never", "stop", "no"]);
/** These are ways of raising a topic, and no orders. */
const ASKING =
  /^(?:(?:tell|show|ask) (?:me|us) |talk about |(?:what|where|who|why|how|when|is|are|was|do|did|have)s? )/;

/** Reads `dog, sit`, `tell dog to sit` or `ask dog to sit`. Undefined if the words are no order. */
export function readOrder(context: Context, words: string[]): Reading | undefined {
  const { lexicon, nouns, adventurer } = context;
  const opening = lexicon.opening(words);
  const isTold = (opening?.meaning.id === "ask" || words[0] === "order") && words.includes("to");
  const split = words.indexOf(isTold ? "to" : ",");
  if (split < 1 || split === words.length - 1) return undefined;
  const denial = isTold && words[split - 1] === "not" ? ["not"] : [];
  const [name, said] = [words.slice(Number(isTold), split - denial.length), [...denial, ...words.slice(split + 1)]];
  const phrase = nouns.phrase(name, 0, name.length);
  const actor = "kind" in phrase ? undefined : phrase.mentions[0]?.options.find((id) => adventurer.is(id, "character"));
  if (actor === undefined) return absence(context, name);
  nouns.remember([actor]);
  const order = ruledOrder(context, actor, said);
  return order ?? addressing(context, actor, said, isTold);
}

/** Words to someone that no rule takes as an order: a greeting, a topic, or an order to be declined. */
function addressing(context: Context, actor: string, said: string[], isTold: boolean): Reading {
  const { lexicon, adventurer } = context;
  const topic = patternsNear(context, "ask").find(
    ({ things, word }) => things[0] === actor && word && isJust(word, said),
  );
  const as = (verb: string, ...rest: string[]): Reading => readAction(context, verb, [verb, `#${actor}`, ...rest], 1);
  if (topic) return as("ask", topic.preposition ?? "about", ...said);
  const meant = lexicon.opening(said);
  if (meant?.meaning.id === "talk" && !ASKING.test(said.join(" "))) return as("talk");
  const hasRule = (reading: Reading): boolean =>
    reading.kind === "commands" && ruled(adventurer, reading.commands[0] as Action) !== undefined;
  const isRequest = /^give me ./.test(said.join(" "));
  const request = !DENIALS.has(`${said[0]}`) && as("ask", "for", ...said.slice(isRequest ? 2 : 0));
  const isGranted = (action: Action): boolean =>
    isReply(action) || (isRequest && action.verb === "ask" && !!ruled(adventurer, action));
  if (request && request.kind === "commands" && request.commands.some(isGranted)) return request;
  const hasVerb = meant !== undefined || OTHER_VERBS.has(said[0] as string) || ARTICLES.has(said[1] as string);
  const isOrder = isTold || DENIALS.has(said[0] as string) || (hasVerb && !ASKING.test(said.join(" ")));
  const asked = as("ask", "about", ...said);
  const any = anyOrderTo(actor);
  // Where an author has written no orders, `pip, pull the lever` may be the topic "lever", if that makes something happen.
  const isDeed = (action: Action): boolean => action.verb === "ask" && !!riskOf(context.game, context.state, action);
  if (!DENIALS.has(`${said[0]}`) && !ruled(adventurer, any) && asked.kind === "commands" && asked.commands.some(isDeed))
    return isOrder ? { ...asked, guess: "far" } : asked;
  return isOrder || (!hasRule(asked) && ruled(adventurer, any)) ? commands(any) : asked;
}

/** Says that whoever is addressed is not here, if the name is that of someone whom the player could know. */
function absence({ adventurer, nouns }: Context, name: string[]): Reading | undefined {
  if (bestNamed(name, nouns.inReach).length > 0) return undefined;
  const [absent] = bestNamed(
    name,
    adventurer.atlas.world.things.filter(({ traits }) => traits.includes("character")),
  );
  if (absent === undefined) return undefined;
  const who = absent.pronoun ? capitalised(absent.pronoun) : subjectOf(absent).The;
  return answer(`${who} ${absent.pronoun === "they" || absent.plural ? "aren't" : "isn't"} here.`);
}

/** The order as a command of its own, if some rule is for that. */
function ruledOrder(context: Context, actor: string, said: string[]): Reading | undefined {
  const { lexicon, nouns, adventurer } = context;
  const { meaning, rest = [] } =
    lexicon.opening(
      /^(?:climb|crawl|go),(?:through|in|into|inside),/.test(`${said}`) ? ["enter", ...said.slice(2)] : said,
    ) ?? {};
  if (meaning === undefined || meaning.kind === "meta") return undefined;
  const direction =
    meaning.kind === "direction" ? lexicon.direction(said) : meaning.id === "go" && lexicon.direction(rest);
  const verb = direction ? "go" : meaning.id;
  const heard = patternsNear(context, orderTo(actor, { verb, things: [] }).verb).flatMap(
    (each) => orderedIn(each) ?? [],
  );
  if (heard.length === 0) return undefined;
  const words = [verb, ...withoutSpeaker(rest, bestNamed(["me"], nouns.inReach).length > 0)];
  const clause = direction ? { phrases: [] } : clauseOf(nouns, verb, words, 1, heard);
  if ("kind" in clause) return clause;
  const meaningOf = (typed: Action): Action => {
    const order = orderTo(actor, direction ? going(direction) : typed);
    return ruled(adventurer, order) ?? order;
  };
  const orders = actionsIn(context, verb, words, clause, meaningOf);
  // An answer could not be put back into the order.
  if ("kind" in orders)
    return orders.kind === "question" ? answer(`${orders.text} Give the order again, with its full name.`) : orders;
  return orders.some((order) => ruled(adventurer, order)) ? commands(...orders) : undefined;
}

/** `follow me`, `come here` and `give me the key` need no more than `follow`, `come` and `give key`. */
const withoutSpeaker = (words: string[], isName: boolean): string[] =>
  isName
    ? words
    : words
        .join(" ")
        .replace(/^(?:me|here)\b| (?:to|with|for) me$|^(?:to|with) me$/, "")
        .split(" ")
        .filter(Boolean);
