import { unique } from "../core/collections.ts";
import { fold } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import type { State } from "../engine/state.ts";
import { grammarFor } from "./grammars.ts";
import { lexiconOf } from "./lexicon.ts";
import { secretWordsIn } from "./secrets.ts";

/** The words that could finish the last word of a line: a verb at the start, and then whatever is in view. */
export function completions(game: Game, state: State, offered: string[], typed: string): string[] {
  const words = (typed.split(/[.;]| then /).at(-1) ?? "").trimStart().split(/\s+/);
  const begun = fold(words.at(-1) ?? "");
  const lexicon = lexiconOf(game);
  const fitting = (phrases: string[], pick: (words: string[]) => string[]): string[] =>
    unique(phrases.flatMap((phrase) => pick(fold(phrase).split(" ")))).filter((word) => word.startsWith(begun));
  if (words.length > 1) {
    // First what finishes a command that works, and only for a word that has been begun, any other name in view.
    const lead = `${fold(words.slice(0, -1).join(" "))} `;
    const ways = offered.filter((phrase) => lexicon.ids("direction").includes(phrase)).map((way) => `go ${way}`);
    const fits = [...offered, ...ways].filter((phrase) => fold(phrase).startsWith(lead));
    const next = fitting(fits, (all) => all.slice(words.length - 1, words.length));
    const names = [...grammarFor(game, state).names(), ...offered.map((phrase) => phrase.replace(/^\S+ ?/, ""))];
    return (next.length > 0 || begun === "" ? next : fitting(names, (all) => all)).sort();
  }
  // What works here comes before the rest of the dictionary.
  const handy = fitting([...offered, ...lexicon.ids("meta")], (all) => all.slice(0, 1));
  return (
    handy.length > 0
      ? handy
      : fitting([...lexicon.meanings.keys()], (all) => all.slice(0, 1)).filter((word) => !secretWordsIn(game).has(word))
  ).sort();
}
