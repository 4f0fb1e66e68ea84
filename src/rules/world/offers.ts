import { derived, mapped } from "../../core/collections.ts";
import { holds } from "../../core/expression.ts";
import type { Adventurer } from "./adventurer.ts";
import { utterances } from "./dialogue.ts";
import { instancesOf, isAmong, isNew, withoutSynonyms } from "./repertoire.ts";
import { DEEPEST_SHOWN, topicsOf } from "./scene.ts";
import { ANY, conditionOf, itIn } from "./script.ts";
import { idle } from "./verbs/noticing.ts";
import { behaviourOf, standardActions } from "./verbs/verbs.ts";
import type { Action, Pattern, Rule, Trait } from "./world.ts";
import { orderedIn } from "./world.ts";

/** Each offer is tried, and the pairs in a crowded room run to millions. What is carried comes first. */
const MOST_PAIRS = 1000;

/**
 * The actions worth offering on what is shown here, some of which may be refused. A rule is offered only while it would
 * fire, and codes are left for the player to find.
 */
export function offers(adventurer: Adventurer, withSecrets: boolean): Action[] {
  const { atlas, room } = adventurer;
  const near = adventurer.inReach(DEEPEST_SHOWN);
  const things = atlas.copies.size > 0 ? near.filter((thing) => adventurer.firstLike(thing) === thing) : near;
  const portable = things.filter((thing) => !adventurer.is(thing, "fixed"));
  const may = (thing: string, trait: Trait): boolean => adventurer.is(thing, trait);
  const actions = mapped(utterances(adventurer), ({ action }) => action).concat(
    standardActions({ atlas, rooms: [room], things, portable, may, mostPairs: MOST_PAIRS }, false),
  );
  const standard = actions.length;
  for (const [, rule] of atlas.rulesAbout(atlas.generalVerbs, things))
    if (withSecrets || !rule.secret) for (const action of actionsFor(adventurer, rule, things)) actions.push(action);
  const ruledVerbs = new Set(mapped(actions.slice(standard), ({ verb }) => verb));
  for (const thing of things) {
    if (adventurer.is(thing, "character")) actions.push({ verb: "talk", things: [thing] });
    for (const word of topicsOf(adventurer, thing, withSecrets))
      actions.push({ verb: "ask", things: [thing], preposition: "about", word });
  }
  for (const thing of things) actions.push({ verb: "examine", things: [thing] });
  actions.push({ verb: "wait", things: [] }, { verb: "look", things: [] });
  const seen = new Set<string>();
  return actions.filter((action) => !ruledVerbs.has(action.verb) || isNew(action, seen));
}

const offerableIn = derived(({ shorthand, label, deeds, patterns }: Rule) => {
  const offerable =
    shorthand || label !== undefined || deeds[0]?.kind === "refuse" ? [] : patterns.filter(canBeOffered);
  return { offerable, hasIt: offerable.some((pattern) => itIn(pattern, pattern) !== undefined) };
});

const NONE: Action[] = [];

function actionsFor(adventurer: Adventurer, rule: Rule, things: string[]): Action[] {
  const { offerable, hasIt } = offerableIn(rule);
  if (!offerable.some((pattern) => isAmong(pattern, things))) return NONE;
  const fires = (it?: string): boolean => holds(conditionOf({ rule, it }), adventurer);
  if (!hasIt && rule.timing === "on" && !fires()) return NONE;
  const actions: Action[] = [];
  for (const pattern of offerable)
    for (const action of instancesOf(pattern, things, MOST_PAIRS)) {
      // What an `after` rule sees cannot be told beforehand, if the action itself changes something.
      const isOffered =
        rule.timing === "on"
          ? !hasIt || fires(itIn(pattern, action))
          : behaviourOf(adventurer.atlas, action) !== idle || fires(itIn(pattern, action));
      if (isOffered) actions.push(action);
    }
  return actions.length > 1 ? withoutSynonyms(actions) : actions;
}

function canBeOffered(pattern: Pattern): boolean {
  const { verb, word, direction } = orderedIn(pattern) ?? pattern;
  return verb !== ANY && word === undefined && (verb !== "go" || direction !== undefined);
}
