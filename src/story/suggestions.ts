import { wordsOf } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import type { State } from "../engine/state.ts";
import { buttons } from "../engine/step.ts";
import { grammarFor } from "../language/grammars.ts";
import { joined, note, type Passage, toned } from "../language/passage.ts";
import { hasOpenRule } from "../language/world/context.ts";
import { orderedIn } from "../rules/world/world.ts";

/** A few commands that work here, about the thing that was last named if there are any. Only for that is a rule's command among them. */
export function suggestionsFor(game: Game, state: State, typed: string): Passage {
  const noun = wordsOf(typed).at(-1) ?? "";
  const all = buttons(game, state);
  const grammar = grammarFor(game, state);
  const aboutIt = all.filter((each) => grammar.phrase(each).endsWith(` ${noun}`));
  // In a cave, a step may be fatal.
  const picks = ["take", "pick", "talk", "examine", state.delve ? "look" : "go"].flatMap(
    (verb) => [...all, ...aboutIt].findLast((each) => each.verb === verb) ?? [],
  );
  const own = aboutIt.find(
    (each) => each.verb !== "drop" && !orderedIn(each) && !picks.includes(each) && hasOpenRule(game, each),
  );
  const phrases = [...(own ? [own] : []), ...picks].map((command) => grammar.phrase(command));
  return note(
    "You could try ",
    ...joined(
      [...phrases, "help"].map((phrase) => [toned("command", phrase)]),
      " or ",
    ),
    ".",
  );
}
