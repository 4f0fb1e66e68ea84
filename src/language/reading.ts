import type { Command } from "../engine/step.ts";
import type { MetaCommand } from "./vocabulary.ts";

/** What the parser made of one command. */
export type Reading =
  /** One or more commands; each is tried even if an earlier one is refused. `aside` says what was assumed. */
  | { kind: "commands"; commands: Command[]; aside?: string; alias?: Alias; guess?: Guess }
  /** One walk, which ends at the first surprise. */
  | { kind: "journey"; steps: Command[]; to: string }
  | { kind: "meta"; order: MetaCommand; argument: string }
  | { kind: "question"; text: string; question: Question }
  /** Nothing can be done. `lost` means that the player could do with some suggestions, and `isSure` that no word was a slip. */
  | { kind: "answer"; text: string; lost?: boolean; isSure?: boolean; message?: [name: string, word: string] };

/** How far a reading is from what was typed. The player is asked about a near one if it is grave, and a far one if it lasts. */
type Guess = "near" | "far";

/** The player's word for a thing, where it is no word of the thing's name: `tacks`, for a crate that has some. */
export type Alias = [thing: string, noun: string];

/** A command with a gap in it, which the next line may fill. */
export interface Question {
  before: string[];
  after: string[];
  expects: "thing" | "word" | "direction" | "yes" | "setting";
  /** The things that were offered. */
  options?: string[];
}

/** What the parser remembers from one line to the next. It is saved with the game. */
export interface Conversation {
  it?: string;
  /** The other thing in the command that named `it`. */
  second?: string;
  him?: string;
  her?: string;
  /** How many of the parser's own replies the author has reworded so far, for those that vary. */
  reworded?: number;
  them?: string[];
  /** The last command, for `again`. */
  last?: string[];
  /** A command with a word that meant nothing, for `oops`. */
  slip?: { words: string[]; at: number };
  question?: Question;
}

/** How one kind of play understands words. */
export interface Grammar {
  /** A reading of the sentence just as it was typed, which comes before any other: a menu's key, or a name. */
  claim?(sentence: string, isOrder: boolean): Reading | undefined;
  read(words: string[]): Reading;
  /** The words that fill a question's gap, if the reply is an answer to it. */
  fill(question: Question, reply: string[]): string[] | undefined;
  /** Whether a word means something anywhere in the game. */
  knows(word: string): boolean;
  /** The names of what is in view. */
  names(): string[];
  /** Words that `read` turns back into this command. */
  phrase(command: Command): string;
}

export const answer = (text: string): Reading => ({ kind: "answer", text });
/** An answer to a command that was understood, so that no other reading of it is looked for. */
export const sureAnswer = (text: string): Reading => ({ kind: "answer", text, isSure: true });
/** An answer that an author can reword, with the word that it is about. */
export const stockAnswer = (name: string, text: string, word = ""): Reading & { kind: "answer" } => ({
  kind: "answer",
  text,
  message: [name, word],
});
export const commands = (...commands: Command[]): Reading => ({ kind: "commands", commands });
/** Marks commands as a guess, so that the player is asked if they are risky. */
export const guessing = (guess: Guess, reading: Reading): Reading =>
  reading.kind === "commands" ? { ...reading, guess } : reading;
export const question = (text: string, before: string[], expects: Question["expects"]): Reading => ({
  kind: "question",
  text,
  question: { before, after: [], expects },
});
