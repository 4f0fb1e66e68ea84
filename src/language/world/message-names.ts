import { VERBS } from "../../rules/world/verbs/verbs.ts";
import { REFUSALS } from "./refusals.ts";
/** The stock replies that an author can reword, besides each verb's answer when nothing comes of it. */
export const MESSAGE_NAMES = [
  ...Object.keys(REFUSALS).map((reason) => reason.replaceAll(" ", "_")),
  ...[...VERBS].flatMap(([verb, { told }]) => (told ? `did_${verb}` : [])),
  ..."nothing nothing_special nothing_inside nothing_to_say empty_handed darkness overflowed arrived departed followed".split(
    " ",
  ),
  ..."unknown_verb not_here too_dark nobody_here".split(" "),
];
