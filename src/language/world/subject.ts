import { derived } from "../../core/collections.ts";
import { capitalised } from "../../core/words.ts";
import type { Subject } from "../../rules/world/verbs/verb.ts";
import type { Thing, Trait } from "../../rules/world/world.ts";
import { the } from "./names.ts";

function subject(name: string, isPlural: boolean, traits: Trait[]): Subject {
  const [is, has, itself] = isPlural ? ["are", "have", "themselves"] : ["is", "has", "itself"];
  const [isCharacter, isScenery] = [traits.includes("character"), traits.includes("scenery")];
  return { the: name, The: capitalised(name), is, has, itself, isCharacter, isScenery };
}

const NOTHING = subject("", false, []);
const subjects = derived((thing: Thing) => subject(the(thing), thing.plural, thing.traits));

export const subjectOf = (thing: Thing | undefined): Subject => (thing ? subjects(thing) : NOTHING);

export const subjectCalled = (noun: string): Subject => subject(`the ${noun}`, /[^su]s$/.test(noun), ["scenery"]);

/** Whether a player who enters it is on it, as on a bench or a horse, and not in it. */
export const isSatOn = ({ traits }: Thing): boolean =>
  traits.includes("surface") ||
  (!traits.includes("container") && (traits.includes("character") || !traits.includes("vehicle")));
