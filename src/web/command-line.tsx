import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { State } from "../engine/state.ts";
import { completions } from "../language/completion.ts";
import { useSession } from "./context.ts";
import { isElsewhere } from "./focus.ts";
import { Button } from "./widgets.tsx";

const MOST_OFFERED = 5;

function invitation({ status, hero }: State, isMain: boolean): string {
  if (hero?.making === "name") return "Type a name";
  return isMain && status === "playing" ? "What do you do?" : "Or type a command";
}

/** The one input element, with history on the arrow keys and completion on Tab. */
export function CommandLine({ isMain }: { isMain: boolean }): VNode {
  const session = useSession();
  const { story, game, typedLines } = session;
  const input = useRef<HTMLInputElement>(null);
  /** The box was not clicked: a word that was typed elsewhere was sent to it. */
  const isBorrowed = useRef(false);
  const [typed, setTyped] = useState("");
  const [back, setBack] = useState(0);
  const words =
    /\S$/.test(typed) && story.state.hero?.making !== "name"
      ? completions(game, story.state, story.commands(false), typed)
      : [];
  const offered = words.filter((word) => !typed.endsWith(word)).slice(0, MOST_OFFERED);
  const complete = (word: string): void => setTyped(typed.replace(/\S+$/, `${word} `));

  useLayoutEffect(() => {
    // Focusing would bring up a phone's keyboard over the story.
    if (!isMain) input.current?.blur();
    else if (
      matchMedia("(hover: hover)").matches &&
      !isElsewhere(document.activeElement, input.current?.closest(".frame"))
    )
      input.current?.focus();
  }, [isMain]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const steps = back + ({ ArrowUp: 1, ArrowDown: -1 }[event.key] ?? 0);
    if (event.key === "Enter" && !event.isComposing) submit();
    else if (event.key === "Tab" && !event.shiftKey && offered[0]) complete(offered[0]);
    else if (steps !== back && steps >= 0 && steps <= typedLines.length) {
      setBack(steps);
      setTyped(steps === 0 ? "" : (typedLines.at(-steps) as string));
    } else return;
    event.preventDefault();
  };
  const submit = (): void => {
    const element = input.current as HTMLInputElement;
    const { value } = element;
    element.value = "";
    setTyped("");
    setBack(0);
    // A menu's hotkeys work again once the line has been entered.
    if (!isMain && isBorrowed.current) element.blur();
    isBorrowed.current = false;
    session.enter(value);
  };
  return (
    // Not a form: the sandboxed frames of game sites may forbid those.
    <div class="command-line">
      <div class="completions">
        {offered.map((word) => (
          <Button key={word} kind="chip" onClick={() => complete(word)}>
            {word}
          </Button>
        ))}
      </div>
      <input
        ref={input}
        name="command"
        aria-label="Command"
        placeholder={invitation(story.state, isMain)}
        value={typed}
        onInput={({ currentTarget, isTrusted }) => {
          isBorrowed.current ||= !isTrusted && document.activeElement !== currentTarget;
          setTyped(currentTarget.value);
        }}
        onKeyDown={onKeyDown}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="send"
      />
      <Button kind="primary" onClick={submit}>
        Enter
      </Button>
    </div>
  );
}
