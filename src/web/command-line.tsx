import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { completions } from "../language/completion.ts";
import { useSession } from "./context.ts";
import { Button } from "./widgets.tsx";

const MOST_OFFERED = 5;

/** The one input element, with history on the arrow keys and completion on Tab. */
export function CommandLine({ isMain }: { isMain: boolean }): VNode {
  const session = useSession();
  const { story, game, typedLines } = session;
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [back, setBack] = useState(0);
  const words =
    /\S$/.test(typed) && story.state.hero?.making !== "name"
      ? completions(game, story.state, story.commands(), typed)
      : [];
  const offered = words.filter((word) => !typed.endsWith(word)).slice(0, MOST_OFFERED);
  const complete = (word: string): void => setTyped(typed.replace(/\S+$/, `${word} `));

  useLayoutEffect(() => {
    // Focusing would bring up a phone's keyboard over the story.
    if (!isMain) input.current?.blur();
    else if (matchMedia("(hover: hover)").matches) input.current?.focus();
  }, [isMain]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const steps = back + (event.key === "ArrowUp" ? 1 : event.key === "ArrowDown" ? -1 : 0);
    if (event.key === "Tab" && !event.shiftKey && offered[0]) complete(offered[0]);
    else if (steps !== back && steps >= 0 && steps <= typedLines.length) {
      setBack(steps);
      setTyped(steps === 0 ? "" : (typedLines.at(-steps) as string));
    } else return;
    event.preventDefault();
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (session.isThinking) return;
    const element = input.current as HTMLInputElement;
    const { value } = element;
    element.value = "";
    setTyped("");
    setBack(0);
    session.enter(value);
  };
  return (
    <form class="command-line" onSubmit={onSubmit}>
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
        placeholder={
          story.state.hero?.making === "name" ? "Type a name" : isMain ? "What do you do?" : "Or type a command"
        }
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={onKeyDown}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="send"
      />
      <button type="submit" class="primary" onMouseDown={(event) => event.preventDefault()}>
        Enter
      </button>
    </form>
  );
}
