import { unique } from "../../core/collections.ts";
import { step } from "../../engine/step.ts";
import { isStock } from "../../rules/world/events.ts";
import { instancesOf } from "../../rules/world/repertoire.ts";
import { standardVerb } from "../../rules/world/verbs/verbs.ts";
import type { Action, Rule } from "../../rules/world/world.ts";
import { orderedIn } from "../../rules/world/world.ts";
import { NEAR_VERBS } from "../other-verbs.ts";
import type { Reading } from "../reading.ts";
import { ARTICLES, PREPOSITIONS } from "../vocabulary.ts";
import { type Context, isFruitful, outcomeOf } from "./context.ts";
import { PLAIN, ruled } from "./intent.ts";
import { bestNamed, mentions, namesOf, proseOf, wordsKnownIn } from "./names.ts";
import { phraseOf } from "./phrasing.ts";
import { sightingOf } from "./sightings.ts";
import { enacting } from "./topics.ts";

/** The words after a verb or a preposition, and the things within reach that they could mean. */
interface Complement {
  preposition?: string;
  name: string[];
  options: string[];
}

/** A machine has these, whether or not its author says so. */
const CONTROLS = /^(?:slot|button|handle|knob|switch)$/;

function complementsIn({ adventurer, nouns }: Context, words: string[]): Complement[] {
  const complements: Complement[] = [{ name: [], options: [] }];
  for (const word of words) {
    const preposition = PREPOSITIONS.get(word);
    const last = complements.at(-1) as Complement;
    if (preposition) complements.push({ preposition, name: [], options: [] });
    else if (word === "of" && last.preposition === "out") last.preposition = "from";
    else if (!ARTICLES.has(word)) last.name.push(word);
  }
  return complements
    .filter(({ name }) => name.length > 0)
    .map((each) => {
      const phrase = nouns.phrase(each.name, 0, each.name.length);
      const machines = nouns.inReach
        .map(({ id }) => id)
        .filter((id) => CONTROLS.test(`${each.name}`) && adventurer.is(id, "fixed") && !adventurer.is(id, "character"));
      const named = "kind" in phrase ? machines : (phrase.mentions[0]?.options ?? []);
      // A jug stands for the liquid in it.
      const liquids = nouns.inReach
        .map(({ id }) => id)
        .filter((id) => named.includes(adventurer.placeOf(id)) && adventurer.is(id, "liquid"));
      return { ...each, options: [...named, ...liquids] };
    });
}

/** These name their tool or source first, where other verbs put it after `with` or `from`. */
const TOOL_FIRST = /^(?:pour|put|use|give|show|throw)$/;

/** Whether a rule leaves room for something that was typed and is not in its pattern: the `tap` of `fill can from tap`. */
function allowsFor(context: Context, rule: Rule, { preposition, name, options }: Complement): boolean {
  const { adventurer } = context;
  const things = options[0] ? options : bestNamed(name, adventurer.atlas.world.things).map(({ id }) => id);
  // A tool that the player lacks is not to be passed over.
  if (!options[0] && preposition !== "for" && things.some((id) => !adventurer.is(id, "fixed"))) return false;
  return (
    proseOf(rule.deeds).includes(` ${name.at(-1)} `) ||
    things.some((id) => mentions([rule.when, rule.deeds], id)) ||
    (!options[0] && (name.at(-1) === "water" || sightingOf(context, name.join(" ")) !== undefined))
  );
}

/** Whether what was typed names an action's things, in their order unless `isVague`, and nothing that its rule has no place for. */
function isSaidBy(context: Context, action: Action, rule: Rule, typed: Complement[], isVague: boolean): boolean {
  const { verb, things } = action;
  const named = things.map((id) => typed.find(({ options }) => options.includes(id)));
  const spare = typed.filter((each) => !named.includes(each));
  const [first, second] = named;
  // A gift is for whoever is there, and `dig` for whatever can be dug.
  if (things.some((id, at) => !named[at] && (at ? !context.adventurer.is(id, "character") : typed.length > 0)))
    return false;
  if (first && first === second) return false;
  if (first && second && !isVague) {
    const tool = TOOL_FIRST.test(verb) && typed.find(({ preposition }) => /^(?:with|from)$/.test(`${preposition}`));
    if (tool ? tool !== first : typed.indexOf(first) > typed.indexOf(second)) return false;
  }
  // In `take coin from table`, it is not the table that is wanted.
  // But in `use windlass on paddle`, it is the paddle that is worked.
  if (things.length === 1 && first !== typed[0] && !(isVague && first?.preposition === "on" && spare[0]?.options[0]))
    return verb === "play";
  return spare.every((each) => allowsFor(context, rule, each));
}

/** The verbs that a word may stand for, its own first. An author's `scrub` is near to `rub`, whose wording it has taken. */
function verbsLike({ lexicon }: Context, typed: string, verb = ""): string[] {
  const wordings = standardVerb(verb)?.words.split(", ") ?? [];
  const group =
    NEAR_VERBS.get(typed) ??
    wordings.map((word) => NEAR_VERBS.get(word)).find((each) => wordings.includes(`${each?.[0]}`)) ??
    [];
  const ids = [...group, ...wordings].flatMap((word) => {
    const id = lexicon.meanings.get(word)?.id ?? word;
    // To hit a button is to push it, but to push a vase is not to attack it.
    return id === word || word === group[0] || !standardVerb(id) ? id : [];
  });
  return unique([verb, ...ids]);
}

/** What `use` does not stand for. */
const NO_USE = /^(?:attack|burn|cut|drop|eat|examine|get_out|search|take|throw)$/;

/** The actions of rules nearby that the words could be taken for. */
function candidates(context: Context, verbs: string[], complements: Complement[], isVague: boolean): Action[] {
  const { adventurer, nouns } = context;
  const named = complements.flatMap(({ options }) => options);
  const near = nouns.inReach.map(({ id }) => id);
  const isThing = (id: string): boolean => named.includes(id) && !adventurer.is(id, "character");
  return adventurer.atlas.rulesAbout(verbs, near).flatMap(([, rule]) =>
    rule.patterns
      .filter((pattern) => !pattern.word && !pattern.direction && !orderedIn(pattern))
      .filter(({ verb, things }) => verbs.includes(verb) || !things.includes("*"))
      .flatMap((pattern) => instancesOf(pattern, pattern.things.includes("*") ? named : near))
      .filter((action) => {
        const { verb, things } = action;
        const isBare = things.length > 0 && complements.length === 0;
        if (verbs.includes(verb))
          return !(isBare && rule.secret) && isSaidBy(context, action, rule, complements, false);
        const isUse = things.length === 2 || (things.length === 1 && verbs[0] === "use" && !NO_USE.test(verb));
        return (
          isVague &&
          isUse &&
          !rule.secret &&
          things.every(isThing) &&
          isSaidBy(context, action, rule, complements, true)
        );
      }),
  );
}

/** To `pump` is to use the pump, and to `oil axle` is to use the oil on it. */
function usesOf(context: Context, verb: string, rest: string[], verbs: string[]): Action[] {
  const { game, lexicon, nouns } = context;
  if (!nouns.inReach.some((thing) => namesOf(thing).nouns.has(verb)) || rest.some((word) => lexicon.direction([word])))
    return [];
  const isAimed = rest.some((word) => word !== verb && wordsKnownIn(game.world).has(word));
  const complements = complementsIn(context, isAimed ? [verb, "on", ...rest] : [verb]);
  return candidates(context, ["use", ...verbs], complements, true).filter(({ things }) => !isAimed || things[1]);
}

/** Whether a reading would come to nothing but a stock reply or a request for more. */
function isVain({ game, state, adventurer }: Context, reading: Reading): boolean {
  if (reading.kind !== "commands")
    return reading.kind === "answer" || (reading.kind === "question" && !reading.question.options);
  const [action, another] = reading.commands as [Action, Action?];
  return (
    !another &&
    !action.direction &&
    !action.word &&
    !ruled(adventurer, action) &&
    isStock(step(game, state, action).events[0])
  );
}

/**
 * The one action that a rule nearby is waiting for, if the words say much the same and nothing would come of `plain`,
 * their usual reading. So `empty jug down the drain` finds a rule for `tip jug`.
 */
export function guessed(context: Context, words: string[], plain: Reading): Reading | undefined {
  const { adventurer, lexicon, nouns } = context;
  const { atlas } = adventurer;
  if (plain.kind === "commands" && PLAIN.has((plain.commands[0] as Action).verb)) return undefined;
  if (words.includes("and") || words.includes(",") || !isVain(context, plain)) return undefined;
  const [typed = ""] = words;
  const { meaning, rest = words.slice(1) } = lexicon.opening(words) ?? {};
  const verbs = verbsLike(context, typed, meaning?.id);
  const complements = complementsIn(context, rest);
  const deed =
    atlas.world.conversations?.[0] &&
    enacting(context, words, plain.kind === "commands" ? plain.commands[0]?.verb : "");
  if (deed) return deed;
  const uses = usesOf(context, typed, rest, verbs);
  const isBare = complements.length === 0 && !uses[0];
  // The player is better asked what to cut than told.
  if (plain.kind === "question" && isBare) return undefined;
  const isUse = uses.length > 0 || verbs[0] === "use";
  const fitting = uses[0] ? uses : candidates(context, verbs, complements, !meaning || isUse);
  const fruitful = fitting.filter((action) => isFruitful(context, action));
  const likely = fruitful.length > 0 || isBare ? fruitful : fitting;
  const most = likely.filter(({ things }) => likely.every((other) => other.things.length <= things.length));
  const action = most.find(({ verb }) => verbs.includes(verb)) ?? most[0];
  if (!action || unique(most.map((each) => outcomeOf(context, each))).length > 1) return undefined;
  nouns.remember(action.things.slice(0, 1), action.things[1]);
  // To ring the cabinet may not be to put the ring in it, nor to move the tub to dip into it.
  const isStretched = uses[0] ? /^(?:put|fill)$/.test(action.verb) : action.verb === "search" && verbs[0] !== "search";
  const isNear = isUse || (plain.kind === "question" ? verbs[0] === action.verb : verbs.includes(action.verb));
  return {
    kind: "commands",
    commands: [action],
    guess: isNear && !isStretched ? "near" : "far",
    aside: phraseOf(atlas.world, lexicon, action, (id) => atlas.thing(id).name),
  };
}
