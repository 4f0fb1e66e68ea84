import { derived } from "../../core/collections.ts";
import { holds } from "../../core/expression.ts";
import type { Adventurer } from "./adventurer.ts";
import { utterances } from "./dialogue.ts";
import { distinct, instancesOf, rulesAround, withoutSynonyms } from "./repertoire.ts";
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
  const ruled: Action[] = [];
  for (const rule of rulesAround(atlas, things))
    if (withSecrets || !rule.secret) for (const action of actionsFor(adventurer, rule, things)) ruled.push(action);
  const talking: Action[] = [];
  for (const thing of things) {
    if (adventurer.is(thing, "character")) talking.push({ verb: "talk", things: [thing] });
    for (const word of topicsOf(adventurer, thing, withSecrets))
      talking.push({ verb: "ask", things: [thing], preposition: "about", word });
  }
  const may = (thing: string, trait: Trait): boolean => adventurer.is(thing, trait);
  return distinct([
    ...utterances(adventurer).map(({ action }) => action),
    ...standardActions({ atlas, rooms: [room], things, portable, may, mostPairs: MOST_PAIRS }, false),
    ...ruled,
    ...talking,
    ...things.map((thing) => ({ verb: "examine", things: [thing] })),
    { verb: "wait", things: [] },
    { verb: "look", things: [] },
  ]);
}

const offerableIn = derived(({ shorthand, label, deeds, patterns }: Rule) =>
  shorthand || label !== undefined || deeds[0]?.kind === "refuse" ? [] : patterns.filter(canBeOffered),
);

function actionsFor(adventurer: Adventurer, rule: Rule, things: string[]): Action[] {
  const actions: Action[] = [];
  let last: { it: string | undefined; fires: boolean } | undefined;
  for (const pattern of offerableIn(rule))
    for (const action of instancesOf(pattern, things, MOST_PAIRS)) {
      const it = itIn(pattern, action);
      if (!last || last.it !== it) last = { it, fires: holds(conditionOf({ rule, it }), adventurer) };
      // What an `after` rule sees cannot be told beforehand, if the action itself changes something.
      if (last.fires || (rule.timing === "after" && behaviourOf(adventurer.atlas, action) !== idle))
        actions.push(action);
    }
  return actions.length > 1 ? withoutSynonyms(actions) : actions;
}

function canBeOffered(pattern: Pattern): boolean {
  const { verb, word, direction } = orderedIn(pattern) ?? pattern;
  return verb !== ANY && word === undefined && (verb !== "go" || direction !== undefined);
}
