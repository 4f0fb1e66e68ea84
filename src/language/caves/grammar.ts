import { wordsOf } from "../../core/words.ts";
import { caveCommand } from "../../engine/command.ts";
import type { Command } from "../../engine/step.ts";
import type { Cave } from "../../rules/caves/cave.ts";
import { WAYS } from "../../rules/caves/grid.ts";
import { answer, commands, type Grammar, type Question, question, type Reading } from "../reading.ts";
import { ARTICLES } from "../vocabulary.ts";

const VERBS = new Map(
  Object.entries({
    go: "go move walk",
    run: "run r follow",
    back: "back b",
    pick: "pick take get grab collect p",
    shoot: "shoot fire attack kill",
    look: "look l smell sniff examine x search",
    inventory: "inventory i inv",
    leave: "leave out exit",
  }).flatMap(([verb, words]) => words.split(" ").map((word) => [word, verb] as const)),
);
const FILLER = new Set(["to", "at", "cave", "caves", ...ARTICLES]);
const NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

const wayOf = (word: string): string | undefined => WAYS.find((way) => way === word || way[0] === word);
const numberOf = (word: string): string | undefined =>
  NUMBERS.includes(word) ? `${NUMBERS.indexOf(word)}` : /^-?\d+$/.exec(word)?.[0];

/** Understands the few things that there are to do in a cave, and asks for whatever a command lacks. */
export class CaveGrammar implements Grammar {
  constructor(
    private readonly cave: Cave,
    private readonly arrowsHere: number,
    private readonly hasTreasure: boolean,
  ) {}

  read(words: string[]): Reading {
    const [first = "", ...others] = words;
    // A last `a` is short for arrow.
    const rest = others.filter((word, at) => !FILLER.has(word) || (word === "a" && at === others.length - 1));
    // `s` alone is south, and with a direction after it, shoot.
    const verb = first === "s" && rest.length > 0 ? "shoot" : (VERBS.get(first) ?? (wayOf(first) && "go"));
    if (verb === undefined)
      return { kind: "answer", text: "Here you can move, run, shoot, pick things up, and look.", lost: true };
    if ((verb === "go" || verb === "pick") && rest.join() === "out") return commands(caveCommand("leave"));
    if (verb === "go" && rest.join() === "back") return commands(caveCommand("back"));
    // No move can be taken back, so a line that could mean two things is not guessed at.
    const isJoined = (word: string, at: number): boolean =>
      (rest[at - 1] === "and" || rest[at - 1] === ",") && (VERBS.has(word) || wayOf(word) !== undefined);
    if (rest.some(isJoined)) return answer("Put a full stop between commands, as in `pick arrow. shoot east 1`.");
    if (verb === "pick")
      return this.picking(
        words,
        rest.filter((word) => word !== "up"),
      );
    if (verb !== "go" && verb !== "run" && verb !== "shoot") return commands(caveCommand(verb));
    return this.aiming(verb, words, verb === "go" && wayOf(first) ? [first, ...rest] : rest);
  }

  private aiming(verb: string, words: string[], aimed: string[]): Reading {
    const [direction, ...otherWays] = aimed.flatMap((word) => wayOf(word) ?? []);
    const odd = aimed.filter((word) => !wayOf(word) && !(verb === "shoot" && this.isAboutShooting(word)));
    if (otherWays.length > 0 || (odd.length > 0 && (direction === undefined || verb !== "shoot")))
      return answer("Give one direction: north, east, south or west.");
    if (direction === undefined)
      return question(verb === "shoot" ? "Shoot which way?" : "Which way?", words, "direction");
    return verb === "shoot" ? this.shooting(direction, aimed, odd) : commands(caveCommand(verb, { direction }));
  }

  fill({ expects }: Question, reply: string[]): string[] | undefined {
    const first = reply.find((word) => !FILLER.has(word)) ?? reply[0] ?? "";
    if (expects === "direction") return wayOf(first) ? reply : undefined;
    return (expects === "word" ? numberOf(first) : this.lootOf(first)) ? reply : undefined;
  }

  knows(word: string): boolean {
    return VERBS.has(word) || this.lootOf(word) !== undefined || numberOf(word) !== undefined;
  }

  names(): string[] {
    return ["arrow", "treasure", "shoot"];
  }

  phrase({ verb, direction, word }: Command): string {
    return [verb === "go" ? undefined : verb, direction, word].filter(Boolean).join(" ");
  }

  private isAboutShooting(word: string): boolean {
    const { name, plural } = this.cave.monster;
    const nouns = ["a", "arrow", "arrows", "bow", "with", "it", "monster", ...wordsOf(`${name} ${plural}`)];
    return numberOf(word) !== undefined || nouns.includes(word);
  }

  private shooting(direction: string, rest: string[], odd: string[]): Reading {
    const { range } = this.cave;
    const [word, ...others] = rest.flatMap((each) => numberOf(each) ?? []);
    const asking = (text: string): Reading => question(text, ["shoot", direction], "word");
    if (word === undefined && odd.length === 0) return asking(`How many caves, from 1 to ${range}?`);
    const isInRange = others.length === 0 && Number(word) >= 1 && Number(word) <= range;
    return isInRange
      ? commands(caveCommand("shoot", { direction, word }))
      : asking(`An arrow flies from 1 to ${range} caves. How many?`);
  }

  private lootOf(word: string): "arrow" | "arrows" | "treasure" | "all" | undefined {
    if (word === "a" || word === "arrow") return "arrow";
    if (word === "arrows") return word;
    if (word === "all" || word === "everything" || word === "both") return "all";
    const gems = this.cave.gems.flatMap(({ name, plural }) => wordsOf(`${name} ${plural}`));
    return ["t", "treasure", "treasures", "gem", "gems", ...gems].includes(word) ? "treasure" : undefined;
  }

  private picking(words: string[], rest: string[]): Reading {
    if (rest.length === 0) return question("Pick up an arrow, or the treasure?", words, "thing");
    if (rest.includes("but") || rest.includes("except")) return answer("Say `pick arrows` or `pick treasure`.");
    const wanted = rest.map((word) => this.lootOf(word)).filter((each) => each !== undefined);
    if (wanted.length === 0) return answer("There are only arrows and treasure to pick up.");
    const isAll = wanted.join() === "all";
    const named = wanted.includes("arrows") ? Math.max(1, this.arrowsHere) : Number(wanted.includes("arrow"));
    const arrows = isAll ? this.arrowsHere : named;
    const treasure = isAll ? this.hasTreasure : wanted.includes("treasure");
    const picks = [...Array.from({ length: arrows }, () => "arrow"), ...(treasure ? ["treasure"] : [])];
    return picks.length > 0
      ? commands(...picks.map((word) => caveCommand("pick", { word })))
      : answer("There is nothing here to pick up.");
  }
}
