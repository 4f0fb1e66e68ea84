import { useLayoutEffect, useRef } from "preact/hooks";
import { completions } from "../language/completion.ts";
import { isElsewhere } from "./focus.ts";
import type { Session } from "./session.ts";

/** Letters that follow one another this closely may be a word. */
const TYPING_MS = 1500;

/** The letters that have just been taken as hotkeys. */
interface Run {
  letters: string;
  at: number;
  takeBack(): void;
}

/** Puts the start of a command in the box, for the player to finish there. */
function typeInBox(text: string): void {
  const box = document.querySelector("input[name=command]") as HTMLInputElement;
  box.value += text;
  box.dispatchEvent(new Event("input"));
  // The box is inert until a dialog that a hotkey opened has closed.
  document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  box.focus();
}

const beginsCommand = ({ game, story }: Session, letters: string): boolean =>
  completions(game, story.state, story.commands(), letters.trim()).some((word) => `${word} `.startsWith(letters));

function isForField({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const field = target as HTMLInputElement;
  // An empty command line has no use for the arrow keys.
  const isIdle = field.name === "command" && field.value === "" && key.startsWith("Arrow");
  return ctrlKey || metaKey || altKey || (field.matches("input, select") && !isIdle);
}

/** The hotkeys of one part of the page. */
interface Hotkeys {
  /** Says whether it used the key. */
  handle(key: string): boolean;
  /** Forgets any command that has been begun. */
  reset?(): void;
}

let run: Run | undefined;
const listening = new Set<{ current: Hotkeys }>();

function isUsed(session: Session, { key, timeStamp }: KeyboardEvent): boolean {
  const earlier = run && timeStamp - run.at < TYPING_MS ? run : undefined;
  const letters = (earlier?.letters ?? "") + key.toLowerCase();
  const isLetter = /^\p{L}$/u.test(key);
  const isFree = !document.querySelector("dialog[open]");
  const takeBack = earlier?.takeBack ?? session.mark();
  if (key !== "Shift") run = undefined;
  if (isFree && [...listening].some(({ current }) => current.handle(key))) {
    if (isLetter) run = { letters, at: timeStamp, takeBack };
    return true;
  }
  if (earlier && (isLetter || key === " ") && (earlier.letters.length === 1 || beginsCommand(session, letters))) {
    takeBack();
    for (const { current } of listening) current.reset?.();
    typeInBox(letters);
    return true;
  }
  if (isLetter && isFree) typeInBox(key);
  return isLetter && isFree;
}

/**
 * Sends the keys that are pressed outside any field or dialog to the page's hotkeys, and gives a way to stop.
 *
 * A player may start to type a command without clicking the box. As soon as the letters show that, they go to the box,
 * and whatever they did as hotkeys is taken back.
 */
export function listenForKeys(session: Session, frame: HTMLElement): () => void {
  const listener = (event: KeyboardEvent): void => {
    if (session.hasQuit || isElsewhere(event.target, frame) || isForField(event)) return;
    const isHeld = event.repeat && listening.size > 0 && /^(?:.|Arrow.*|Escape)$/u.test(event.key);
    if (!isHeld && !isUsed(session, event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("keydown", listener, true);
  return () => removeEventListener("keydown", listener, true);
}

/** Gives a component hotkeys for as long as it is drawn. */
export function useKeys(hotkeys: Hotkeys): void {
  const latest = useRef(hotkeys);
  latest.current = hotkeys;
  useLayoutEffect(() => {
    listening.add(latest);
    return () => void listening.delete(latest);
  }, []);
}
