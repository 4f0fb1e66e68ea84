import { wordsOf } from "../../core/words.ts";
import type { Command } from "../../engine/command.ts";
import type { Utterance } from "../../rules/world/dialogue.ts";
import type { Passage } from "../passage.ts";
import { emphasised, line, toned } from "../passage.ts";
import type { Grammar } from "../reading.ts";
import { answer, commands } from "../reading.ts";
import { pickedBy, plainly, replyOn } from "./replies.ts";

/** While a conversation is open, its numbers and labels come before whatever `grammar` would make of them. So does
 * part of a label, if it would otherwise be a command that does nothing, and so do its first words, if they would only be guessed at. */
export function withDialogue(grammar: Grammar, menu: Utterance[], isIdle: (command: Command) => boolean): Grammar {
  return {
    claim(sentence, isOrder) {
      const picked = pickedBy(sentence, menu);
      if (picked) return picked.lock === undefined ? commands(picked.action) : answer(picked.lock);
      const last = menu.findLast(({ key }) => /\d/.test(key))?.key;
      return last && /^\s*\d+\s*$/.test(sentence)
        ? answer(`Choose a number from 1 to ${last}.`)
        : grammar.claim?.(sentence, isOrder);
    },
    read(words) {
      const reading = grammar.read(words);
      const isVain = reading.kind === "answer" || (reading.kind === "commands" && reading.commands.every(isIdle));
      const isGuess = reading.kind === "question" || "aside" in reading || /^(?:say|leave)$/.test(`${words[0]}`);
      const begun = menu.filter(
        ({ label, lock }) =>
          lock === undefined &&
          (isVain
            ? words.every((word) => wordsOf(label).includes(word))
            : isGuess && plainly(label).startsWith(`${words.join(" ")} `)),
      );
      const said =
        begun.length === 1 ? begun[0] : isVain && words[0] === "say" && replyOn(words.join(" "), menu, "statement");
      if (said && said.lock === undefined) return commands(said.action);
      return isVain && /^(?:yes|no)$/.test(`${words}`) ? answer("Choose what to say by its number.") : reading;
    },
    fill: (question, reply) => grammar.fill(question, reply),
    knows: (word) => grammar.knows(word),
    names: () => grammar.names(),
    phrase(command) {
      const own = menu.find(({ action }) => action.verb === command.verb);
      if (own) return pickedBy(own.label, menu) === own && !/^\s*\*/.test(own.label) ? own.label : own.key;
      const phrase = grammar.phrase(command);
      return pickedBy(phrase, menu) ? `now ${phrase}` : phrase;
    },
  };
}

export const describeDialogue = (menu: Utterance[]): Passage[] =>
  menu.map(({ key, label, lock }) =>
    lock === undefined
      ? line(toned("command", key.padStart(3)), " ", ...emphasised(label))
      : line(toned("faint", `${key.padStart(3)} ${label} (${lock})`)),
  );
