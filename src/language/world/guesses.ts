import { unique } from "../../core/collections.ts";
import { step } from "../../engine/step.ts";
import { isStock } from "../../rules/world/events.ts";
import { instancesOf } from "../../rules/world/repertoire.ts";
import type { Action, Rule } from "../../rules/world/world.ts";
import { orderedIn } from "../../rules/world/world.ts";
import { NEAR_VERBS } from "../other-verbs.ts";
import type { Reading } from "../reading.ts";
import { ARTICLES, PREPOSITIONS } from "../vocabulary.ts";
import { type Context, isFruitful } from "./context.ts";
import { ruled } from "./intent.ts";
import { bestNamed, proseOf } from "./names.ts";
import { phraseOf, verbPhrase } from "./phrasing.ts";
import { sightingOf } from "./scenery.ts";

/** The words after a verb or a preposition, and the things within reach that they could mean. */
interface Complement {
  preposition?: string;
  name: string[];
  options: string[];
}

function complementsIn({ nouns }: Context, words: string[]): Complement[] {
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
      return { ...each, options: "kind" in phrase ? [] : (phrase.mentions[0]?.options ?? []) };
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
    things.some((id) => JSON.stringify([rule.when, rule.deeds]).includes(`"${id}`)) ||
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
  if (things.length === 1 && first !== typed[0]) return verb === "play";
  return spare.every((each) => allowsFor(context, rule, each));
}

/**
 * The one action that a rule nearby is waiting for, if the words say much the same and nothing would come of `plain`,
 * their usual reading. So `empty jug down the drain` finds a rule for `tip jug`.
 */
export function guessed(context: Context, words: string[], plain: Reading): Reading | undefined {
  const { game, state, adventurer, lexicon, nouns } = context;
  const { atlas } = adventurer;
  const [literal, another] = plain.kind === "commands" ? plain.commands : [];
  const isOpen = literal
    ? !another && !literal.direction && !literal.word
    : plain.kind === "answer" || (plain.kind === "question" && !plain.question.options);
  if (!isOpen || atlas.ruledVerbs.size === 0 || words.includes("and") || words.includes(",")) return undefined;
  const [typed = ""] = words;
  const { meaning, rest = words.slice(1) } = lexicon.opening(words) ?? {};
  const group =
    NEAR_VERBS.get(typed) ?? NEAR_VERBS.get(verbPhrase(lexicon, meaning?.id ?? "").replace("switch on", "light")) ?? [];
  const verbs = unique([meaning?.id ?? "", ...group.map((word) => lexicon.meanings.get(word)?.id ?? word)]);
  const isVague = meaning ? meaning.id === "use" : group.length === 0 || rest.some((word) => PREPOSITIONS.has(word));
  if (!isVague && !verbs.some((verb) => atlas.ruledVerbs.has(verb))) return undefined;
  if (literal && (ruled(adventurer, literal) || !isStock(step(game, state, literal).events[0]))) return undefined;

  const complements = complementsIn(context, rest);
  const near = unique(complements.length > 0 ? complements.flatMap(({ options }) => options) : []);
  const within = nouns.inReach.map(({ id }) => id);
  const fitting = atlas.rulesAbout(verbs, within).flatMap(([, rule]) =>
    rule.patterns
      .filter((pattern) => !pattern.word && !pattern.direction && !orderedIn(pattern))
      .flatMap((pattern) => instancesOf(pattern, pattern.things.includes("*") ? near : within))
      .filter((action) => {
        const { verb, things } = action;
        const isNear =
          verbs.includes(verb) &&
          (things.length === 0 || complements.length > 0 || (verb === verbs[0] && !rule.secret));
        const isPair =
          isVague &&
          !rule.secret &&
          things.length === 2 &&
          things.every((id) => near.includes(id) && !adventurer.is(id, "character"));
        return (isNear || isPair) && isSaidBy(context, action, rule, complements, !isNear);
      }),
  );
  const fruitful = fitting.filter((action) => isFruitful(context, action));
  const likely = fruitful.length > 0 || complements.length === 0 ? fruitful : fitting;
  const most = likely.filter(({ things }) => likely.every((other) => other.things.length <= things.length));
  const action = most.find(({ verb }) => verb === verbs[0]) ?? most[0];
  const keyOf = ({ things }: Action): string => `${things.map((id) => adventurer.firstLike(id)).sort()}`;
  if (!action || most.some((other) => keyOf(other) !== keyOf(action))) return undefined;
  nouns.remember(action.things.slice(0, 1), action.things[1]);
  return {
    kind: "commands",
    commands: [action],
    aside: phraseOf(atlas.world, lexicon, action, (id) => atlas.thing(id).name),
  };
}
