import type { Game } from "../engine/game.ts";
import { lexiconOf } from "./lexicon.ts";
import { heading, line, type Passage, prose, toned } from "./passage.ts";
import { ORDERS, type Order, standardVerb, WITH_ARGUMENT } from "./vocabulary.ts";

/** A command and what it is for, lined up in two columns. */
export const helpLine = (command: string, meaning: string): Passage =>
  line("  ", toned("command", command), " ".repeat(Math.max(2, 20 - command.length)), meaning);

/** Examples of each shape of command: a verb's id, what follows it, and what it is for. */
const EXAMPLES: [string, string, string][] = [
  ["go", "north", "or just `n`; also `go to ROOM` and `back`"],
  ["look", "", "see the room again"],
  ["examine", "THING", "look closely, or `x THING`. It often pays"],
  ["take", "THING", "or `take all`, or `drop THING`"],
  ["use", "THING", "or `use THING on THING`"],
  ["talk", "SOMEONE", "then `ask about TOPIC`, `give` or `show`"],
  ["inventory", "", "see what you have, or `i`"],
];

export function helpWithWorld(game: Game): Passage[] {
  const lexicon = lexiconOf(game);
  const first = (id: string): string[] => lexicon.wordingsOf("verb", id).slice(0, 1);
  const own = lexicon
    .ids("verb")
    .filter((id) => standardVerb(id) === undefined)
    .flatMap(first);
  return [
    heading("Say what you want to do"),
    ...EXAMPLES.flatMap(([id, rest, meaning]) => first(id).map((verb) => helpLine(`${verb} ${rest}`.trim(), meaning))),
    prose(
      "Most plain verbs work: open, read, search, push, wear, listen and more. ",
      own.length > 0 ? `This game adds ${own.join(", ")}. ` : "",
      "Join commands with full stops, and repeat one with `again`.",
    ),
  ];
}

export function helpWithOrders(game: Game): Passage[] {
  const lexicon = lexiconOf(game);
  const offered = (Object.keys(ORDERS) as Order[]).filter((order) => order !== "undo" || game.undo);
  return [
    heading("At any time"),
    ...offered.flatMap((order) => {
      const [wording] = lexicon.wordingsOf("order", order);
      const name = WITH_ARGUMENT.has(order) && order !== "help" ? " [NAME]" : "";
      return wording ? [helpLine(wording + name, ORDERS[order].help)] : [];
    }),
  ];
}

/** Every wording that the parser accepts, from the parser's own table. */
export function helpWithVerbs(game: Game): Passage[] {
  const lexicon = lexiconOf(game);
  return (["verb", "direction"] as const).flatMap((kind) => [
    heading(kind === "verb" ? "Verbs" : "Directions"),
    ...lexicon.ids(kind).flatMap((id) => {
      const [first, ...others] = lexicon.wordingsOf(kind, id);
      return first ? [helpLine(first, others.join(", "))] : [];
    }),
  ]);
}
