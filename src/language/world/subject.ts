import { capitalised } from "../../core/words.ts";
import type { Thing } from "../../rules/world/world.ts";
import { the } from "./names.ts";

/** A thing's name, and the words that must agree with it. */
export interface Subject {
  the: string;
  The: string;
  is: string;
  has: string;
  itself: string;
  isCharacter: boolean;
}

export function subjectOf(thing: Thing | undefined): Subject {
  const name = thing ? the(thing) : "";
  const agreeing = thing?.plural
    ? { is: "are", has: "have", itself: "themselves" }
    : { is: "is", has: "has", itself: "itself" };
  return { the: name, The: capitalised(name), isCharacter: thing?.traits.includes("character") ?? false, ...agreeing };
}
