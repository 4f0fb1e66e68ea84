import { mapped, unique } from "../../core/collections.ts";
import { type Action, PLAYER } from "../../rules/world/world.ts";
import { answer, commands, type Reading } from "../reading.ts";
import { clauseOf } from "./clause.ts";
import { type Context, makesSense, patternsNear } from "./context.ts";
import { completed } from "./gaps.ts";
import { intended } from "./intent.ts";
import type { Mention } from "./nouns.ts";
import { verbPhrase } from "./phrasing.ts";

const TAKES_ALL = new Set(["take", "drop", "put", "wear", "remove", "examine", "give", "show"]);

/** Reads a verb's things from `words[start]` on, and makes one action for each. */
export function readAction(context: Context, verb: string, words: string[], start: number): Reading {
  const { adventurer, nouns, lexicon } = context;
  const heardAs = verb === "talk" ? "ask" : verb;
  const mayListen = heardAs === "ask" || adventurer.atlas.spokenVerbs.has(heardAs);
  const clause = clauseOf(nouns, verb, words, start, mayListen ? patternsNear(context, heardAs) : []);
  if ("kind" in clause) return clause;
  const { phrases, preposition, word } = clause;
  const [subjects, objects] = phrases;
  if (objects && (objects.all || objects.mentions.length > 1)) return answer("Only one thing can go second.");
  const make = (...things: string[]): Action => intended(adventurer, { verb, things, preposition, word });
  const finish = (actions: Action[]): Reading => {
    const results = mapped(actions, (action) => completed(context, action, words));
    return results.find((result) => "kind" in result) ?? commands(...(results as Action[]));
  };
  if (subjects === undefined) return finish([make()]);

  // Each name is narrowed with the other's possibilities in mind, so `unlock door with key` finds its key.
  const named = (): string[] => subjects.mentions.flatMap(({ options }) => options);
  const object = objects?.mentions[0];
  const second = object ? narrowed(context, object, (id) => named().map((subject) => make(subject, id))) : [];
  if (object && second.length > 1) return nouns.which(words, { ...object, options: second });

  const things: string[] = [];
  if (subjects.all) {
    if (!TAKES_ALL.has(verb)) return answer(`You can only ${verbPhrase(lexicon, verb)} one thing at a time.`);
    const excepted = named();
    things.push(...everything(context, verb, second[0]).filter((id) => !excepted.includes(id)));
    if (things.length === 0) return answer(`There is nothing to ${verbPhrase(lexicon, verb)}.`);
  } else {
    for (const mention of subjects.mentions) {
      const options = narrowed(context, mention, (id) => [make(id, ...second)]);
      if (options.length > 1) return nouns.which(words, { ...mention, options });
      things.push(...options);
    }
  }
  nouns.remember(second.filter((id) => adventurer.is(id, "character")));
  nouns.remember(things);
  return finish(mapped(things.length > 1 ? unique(things) : things, (id) => make(id, ...second)));
}

/** Sets aside the things for which the command makes no sense, such as taking what is already held. */
function narrowed(context: Context, { options }: Mention, actionsOn: (id: string) => Action[]): string[] {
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
