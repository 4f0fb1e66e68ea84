import type { Adventurer } from "./adventurer.ts";
import { distinct, instancesOf, rulesAround, withoutSynonyms } from "./repertoire.ts";
import { DEEPEST_SHOWN, topicsOf } from "./scene.ts";
import { ANY } from "./script.ts";
import { standardActions } from "./verbs/verbs.ts";
import type { Action, Pattern } from "./world.ts";

/** Each offer is tried, and the pairs in a crowded room run to millions. What is carried comes first. */
const MOST_PAIRS = 1000;

/** The actions worth offering on what is shown here, some of which may be refused. Codes are left for the player to find. */
export function offers(adventurer: Adventurer): Action[] {
  const { atlas, room } = adventurer;
  const things = adventurer.inReach(DEEPEST_SHOWN);
  const portable = things.filter((thing) => !adventurer.is(thing, "fixed"));
  const ruled = rulesAround(atlas, things)
    .filter(({ shorthand, label, deeds }) => !shorthand && label === undefined && deeds[0]?.kind !== "refuse")
    .flatMap(({ patterns }) =>
      withoutSynonyms(patterns.filter(canBeOffered).flatMap((each) => instancesOf(each, things, MOST_PAIRS))),
    );
  const talking = things.flatMap((thing): Action[] => [
    ...(adventurer.is(thing, "character") ? [{ verb: "talk", things: [thing] }] : []),
    ...topicsOf(adventurer, thing).map((word) => ({ verb: "ask", things: [thing], preposition: "about", word })),
  ]);
  return distinct([
    ...standardActions(
      {
        atlas,
        rooms: [room],
        things,
        portable,
        may: (thing, trait) => adventurer.is(thing, trait),
        mostPairs: MOST_PAIRS,
      },
      false,
    ),
    ...ruled,
    ...talking,
    ...things.map((thing) => ({ verb: "examine", things: [thing] })),
    { verb: "wait", things: [] },
    { verb: "look", things: [] },
  ]);
}

const canBeOffered = ({ verb, word, direction }: Pattern): boolean =>
  verb !== ANY && word === undefined && (verb !== "go" || direction !== undefined);
