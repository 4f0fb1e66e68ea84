import { unique } from "../core/collections.ts";
import { holds } from "../core/expression.ts";
import { caveOf, type Game, soleCave } from "../engine/game.ts";
import type { State } from "../engine/state.ts";
import { adventurerIn, view } from "../engine/view.ts";
import { atlasOf } from "../rules/world/atlas.ts";
import { itIn } from "../rules/world/script.ts";
import { helpWithCave } from "./caves/help.ts";
import { lexiconOf } from "./lexicon.ts";
import { heading, helpLine, type Passage, prose } from "./passage.ts";
import { helpWithMenus } from "./rpg/help.ts";
import { isOwn, secretVerbsIn } from "./secrets.ts";
import { META_COMMANDS, type MetaCommand } from "./vocabulary.ts";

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

/** How to play whichever kind of game this is just now. */
export function helpWithPlay(game: Game, state: State): Passage[] {
  if (state.delve) return helpWithCave(caveOf(game, state.delve.cave));
  const hasMenu =
    state.hero &&
    (state.battle || view(game, state).hero?.screen || atlasOf(game.world).room(view(game, state).room.id).hasMenu);
  return hasMenu ? helpWithMenus() : helpWithWorld(game, state);
}

function helpWithWorld(game: Game, state: State): Passage[] {
  const lexicon = lexiconOf(game);
  const adventurer = adventurerIn(game, state);
  const first = (id: string): string[] => lexicon.wordingsOf("verb", id).slice(0, 1);
  // A verb for later in the story would give that part away.
  const isDue = (verb: string): boolean =>
    game.world.rules.some(
      ({ patterns, when, deeds }) =>
        deeds[0]?.kind !== "refuse" &&
        patterns.some((each) => each.verb === verb && (itIn(each, each) !== undefined || holds(when, adventurer))),
    );
  const own = unique(game.verbs.map(({ id }) => id))
    .filter((id) => isOwn(game, id) && !secretVerbsIn(game).has(id) && isDue(id))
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

export function helpWithMetaCommands(game: Game): Passage[] {
  const lexicon = lexiconOf(game);
  const isDungeon = soleCave(game) !== undefined;
  const applies: Partial<Record<MetaCommand, boolean>> = {
    undo: game.undo,
    hint: game.hints,
    verbose: false,
    rewind: !isDungeon && !game.campaign,
    new: isDungeon,
    settings: isDungeon || game.campaign !== undefined,
  };
  const offered = (Object.keys(META_COMMANDS) as MetaCommand[]).filter((order) => applies[order] ?? true);
  return [
    heading("At any time"),
    ...offered.flatMap((order) => {
      const [wording] = lexicon.wordingsOf("meta", order);
      const name = ["save", "restore", "transcript"].includes(order) ? " [NAME]" : "";
      return wording ? [helpLine(wording + name, META_COMMANDS[order].help)] : [];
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
      return first && !(isOwn(game, id) && secretVerbsIn(game).has(id)) ? [helpLine(first, others.join(", "))] : [];
    }),
  ]);
}
