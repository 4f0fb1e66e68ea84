import type { Deed } from "../../rules/world/deeds.ts";
import { TALK } from "../../rules/world/facts.ts";
import { NOWHERE } from "../../rules/world/world.ts";
import type { Written } from "../positions.ts";
import type { Register } from "../register.ts";
import { assigning, saying } from "./plain-deeds.ts";
/** Who is being talked to, among the characters who would otherwise walk off. */
export const SPEAKER = "(speaker)";
/** A conversation has been opened in this turn. One that has not been is left. */
export const JUST_OPENED = "(conversation opened)";

/** The deeds that open a conversation. With `speaker` null, whoever was speaking goes on. */
export function opening(register: Register, written: Written<string>, speaker?: string | null): Deed[] {
  const { conversations, kept } = register.glossary;
  const opener = conversations.get(register.referApart(written, "conversation"));
  if (opener === undefined) return [];
  const speakers = kept.get(SPEAKER)?.choices;
  const held = [speaker, opener.speaker].find((each) => each && speakers?.includes(each)) ?? NOWHERE;
  return [
    assigning(TALK, written.value),
    assigning(JUST_OPENED, true),
    ...(speakers && speaker !== null ? [assigning(SPEAKER, held)] : []),
    ...saying(opener.say),
  ];
}
