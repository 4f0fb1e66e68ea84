import { wordsOf } from "../../core/words.ts";
import type { Command } from "../../engine/step.ts";
import type { Cave } from "../../rules/caves/cave.ts";
import { WAYS } from "../../rules/caves/grid.ts";
import { answer, commands, type Grammar, type Question, question, type Reading } from "../reading.ts";
import { ARTICLES } from "../vocabulary.ts";

const VERBS = new Map(
  Object.entries({
    go: "go move walk run",
    pick: "pick take get grab collect p",
    shoot: "shoot fire",
    look: "look l smell sniff",
    inventory: "inventory i inv",
    leave: "leave out exit",
  }).flatMap(([verb, words]) => words.split(" ").map((word) => [word, verb] as const)),
);
const FILLER = new Set(["up", "to", "at", "cave", "caves", ...ARTICLES]);
const NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

const wayOf = (word: string): string | undefined => WAYS.find((way) => way === word || way[0] === word);
const numberOf = (word: string): string | undefined =>
  /^-?\d+$/.test(word) ? word : NUMBERS.includes(word) ? `${NUMBERS.indexOf(word)}` : undefined;
const doing = (verb: string, rest: Partial<Command> = {}): Command => ({ rules: "cave", verb, things: [], ...rest });

/** Understands the few things that there are to do in a cave, and asks for whatever a command lacks. */
export class CaveGrammar implements Grammar {
  constructor(
    private readonly cave: Cave,
    private readonly arrowsHere: number,
    private readonly hasTreasure: boolean,
  ) {}

  read(words: string[]): Reading {
    const [first = "", ...others] = words;
    const rest = others.filter((word) => !FILLER.has(word) || (word === "a" && others.length === 1));
    // `s` alone is south, and with a direction after it, shoot.
    const verb =
      first === "s" && rest.length > 0 ? "shoot" : wayOf(first) && rest.length === 0 ? "go" : VERBS.get(first);
    const direction = (verb === "go" && rest.length === 0 ? [first] : rest).map(wayOf).find(Boolean);
    if (verb === "go")
      return direction ? commands(doing(verb, { direction })) : this.missing("Which way?", words, rest, "direction");
    if (verb === "pick") return this.picking(words, rest);
    if (verb === "shoot") {
      const word = rest.map(numberOf).find(Boolean);
      const odd = rest.filter((each) => !wayOf(each) && !numberOf(each) && !each.startsWith("arrow"));
      if (direction === undefined) return this.missing("Shoot which way?", words, odd, "direction");
      return word
        ? commands(doing(verb, { direction, word }))
        : this.missing(`How many caves, from 1 to ${this.cave.range}?`, words, odd, "word");
    }
    return verb
      ? commands(doing(verb))
      : { kind: "answer", text: "Here you can move, shoot, pick things up, and look.", lost: true };
  }

  fill({ expects }: Question, reply: string[]): string[] | undefined {
    const [first = ""] = reply;
    const fits = expects === "direction" ? wayOf(first) : expects === "word" ? numberOf(first) : this.lootOf(first);
    return fits ? reply : undefined;
  }

  knows(word: string): boolean {
    return VERBS.has(word) || this.lootOf(word) !== undefined || numberOf(word) !== undefined;
  }

  names(): string[] {
    return ["arrow", "treasure", "shoot", ...WAYS];
  }

  phrase({ verb, direction, word }: Command): string {
    return [verb === "go" ? undefined : verb, direction, word].filter(Boolean).join(" ");
  }

  private missing(text: string, words: string[], odd: string[], expects: Question["expects"]): Reading {
    if (odd.length === 0) return question(text, words, expects);
    return answer(
      expects === "word"
        ? `Give a number of caves, from 1 to ${this.cave.range}.`
        : "The ways here are north, east, south and west.",
    );
  }

  private lootOf(word: string): "arrow" | "arrows" | "treasure" | "all" | undefined {
    if (word === "a" || word === "arrow") return "arrow";
    if (word === "arrows") return word;
    if (word === "all" || word === "everything") return "all";
    const gems = this.cave.gems.flatMap(({ name, plural }) => wordsOf(`${name} ${plural}`));
    return ["t", "treasure", "treasures", "gem", "gems", ...gems].includes(word) ? "treasure" : undefined;
  }

  private picking(words: string[], rest: string[]): Reading {
    if (rest.length === 0) return question("Pick up an arrow, or the treasure?", words, "thing");
    const wanted = rest.map((word) => this.lootOf(word)).filter((each) => each !== undefined);
    if (wanted.length === 0) return answer("There are only arrows and treasure to pick up.");
    const isAll = wanted.join() === "all";
    const arrows = isAll
      ? this.arrowsHere
      : wanted.includes("arrows")
        ? Math.max(1, this.arrowsHere)
        : Number(wanted.includes("arrow"));
    const treasure = isAll ? this.hasTreasure : wanted.includes("treasure");
    const picks = [...Array.from({ length: arrows }, () => "arrow"), ...(treasure ? ["treasure"] : [])];
    return picks.length > 0
      ? commands(...picks.map((word) => doing("pick", { word })))
      : answer("There is nothing here to pick up.");
  }
}
