import { derived, entry } from "../core/collections.ts";
import { wordsOf } from "../core/words.ts";
import type { Game, Wordings } from "../engine/game.ts";
import { VERBS } from "../rules/world/verbs/verbs.ts";
import { DIRECTIONS, META_COMMANDS, type MetaCommand } from "./vocabulary.ts";

export type Meaning = { kind: "verb" | "direction"; id: string } | { kind: "meta"; id: MetaCommand };

/** A wording found among some words, and the words that are left. */
export interface Opening {
  meaning: Meaning;
  rest: string[];
}

const PARTICLES = new Set(["up", "down", "on", "off", "out"]);

/** A game's verbs, directions and orders. An author's wording replaces a built-in one. */
export class Lexicon {
  readonly meanings = new Map<string, Meaning>();
  /** Every word of every wording. */
  readonly words = new Set<string>();
  /** The words that mean something after a verb: directions, and all but the first word of each wording. */
  readonly laterWords = new Set<string>();
  /** The most words in a wording that begins with each word. */
  private readonly longest = new Map<string, number>();
  private readonly wordings: Record<Meaning["kind"], Map<string, string[]>> = {
    verb: new Map(),
    direction: new Map(),
    meta: new Map(),
  };

  constructor({ verbs, directions }: { verbs: Wordings[]; directions: Wordings[] }) {
    for (const [id, { words }] of Object.entries(META_COMMANDS))
      this.learn({ kind: "meta", id: id as MetaCommand }, words);
    for (const [id, { words }] of VERBS) this.learn({ kind: "verb", id }, words.split(", "));
    for (const [id, words] of Object.entries(DIRECTIONS)) this.learn({ kind: "direction", id }, words);
    const tidy = ({ id, words }: Wordings): string[] => [...words, id].map((each) => wordsOf(each).join(" "));
    for (const direction of directions) this.learn({ kind: "direction", id: direction.id }, tidy(direction));
    for (const verb of verbs) this.learn({ kind: "verb", id: verb.id }, tidy(verb));
  }

  /** The longest wording that the words begin with. Its particle may come last: `pick the lamp up`. */
  opening(words: string[]): Opening | undefined {
    const first = words[0] ?? "";
    const last = words.length > 2 && (words.at(-1) as string);
    const split = last && PARTICLES.has(last) && this.meanings.get(`${first} ${last}`);
    if (split && split.kind === "verb") return { meaning: split, rest: words.slice(1, -1) };
    for (let length = Math.min(words.length, this.longest.get(first) ?? 0); length > 0; length--) {
      const meaning = this.meanings.get(length === 1 ? first : words.slice(0, length).join(" "));
      if (meaning) return { meaning, rest: words.slice(length) };
    }
    return undefined;
  }

  /** The direction that these words name, and nothing more. */
  direction(words: string[]): string | undefined {
    const meaning = this.meanings.get(words.join(" "));
    return meaning?.kind === "direction" ? meaning.id : undefined;
  }

  /** The wordings that have this meaning in this game, best first. */
  wordingsOf(kind: Meaning["kind"], id: string): string[] {
    return this.wordings[kind].get(id) ?? [];
  }

  ids(kind: Meaning["kind"]): string[] {
    return [...this.wordings[kind].keys()];
  }

  private learn(meaning: Meaning, wordings: string[]): void {
    for (const wording of wordings) {
      const old = this.meanings.get(wording);
      if (old?.kind === meaning.kind && old.id === meaning.id) continue;
      if (old)
        this.wordings[old.kind].set(
          old.id,
          this.wordingsOf(old.kind, old.id).filter((w) => w !== wording),
        );
      entry(this.wordings[meaning.kind], meaning.id, () => []).push(wording);
      this.meanings.set(wording, meaning);
      const words = wording.split(" ");
      const first = words[0] as string;
      this.longest.set(first, Math.max(words.length, this.longest.get(first) ?? 0));
      for (const word of words) this.words.add(word);
      for (const word of words.slice(meaning.kind === "direction" ? 0 : 1)) this.laterWords.add(word);
    }
  }
}

export const lexiconOf = derived((game: Game) => new Lexicon(game));
