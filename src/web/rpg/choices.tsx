import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Entry, menuFor } from "../../language/rpg/menu.ts";
import { useSession } from "../context.ts";
import { useKeys } from "../keys.ts";
import { Icon, Parts } from "../widgets.tsx";

/** The menu of an RPG, whatever it is for: a place, a battle, a shop or a question. Every entry has a key. */
export function Choices(): VNode | null {
  const session = useSession();
  const { title, remark, entries } = menuFor(session.game, session.story.state);
  const [digit, setDigit] = useState("");
  const root = useRef<HTMLElement>(null);
  const hadFocus = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    // A button that has just been pressed may be gone, and the focus must not fall back to the top of the page.
    if (hadFocus && document.activeElement === document.body) root.current?.focus();
  });

  const pick = ({ command, lock }: Entry): void => {
    setDigit("");
    if (lock !== undefined) session.remark(lock || "That is locked.");
    else if (command) session.play(command);
  };
  useKeys((pressed) => {
    const typed = pressed === "Enter" ? digit : digit + (pressed === "Escape" ? "b" : pressed);
    const entry = entries.find(({ key }) => key === typed);
    // In a long menu, 1 may be the start of 12, so it waits for another digit or for Enter.
    if (pressed !== "Enter" && /^\d$/.test(typed) && entries.some(({ key }) => key === `${typed}0`)) setDigit(typed);
    else if (entry) pick(entry);
    else setDigit("");
    return entry !== undefined;
  });
  if (entries.length === 0) return null;

  const button = (entry: Entry): VNode => {
    const { key, label, detail, price, icon, grade, lock, command, isHeld } = entry;
    const content = (
      <>
        <Icon of={icon} />
        <span class="words">
          <b data-grade={grade && Math.min(grade, 4)}>{label}</b>
          {price && (
            <small>
              {" "}
              <Parts parts={[price]} />
            </small>
          )}
          <small class="detail">
            <Parts parts={detail} />
            {lock && <i> {lock}</i>}
          </small>
        </span>
        {key && <kbd>{key}</kbd>}
      </>
    );
    if (command === undefined)
      return (
        <div key={label} class="choice">
          {content}
        </div>
      );
    return (
      <button
        key={key}
        type="button"
        class="choice"
        aria-keyshortcuts={key}
        aria-disabled={lock !== undefined}
        aria-pressed={isHeld}
        onClick={() => pick(entry)}
      >
        {content}
      </button>
    );
  };
  return (
    <section class="choices" aria-label="Choices" tabIndex={-1} ref={root}>
      {title && session.view.hero?.screen && <h2>{title}</h2>}
      {remark && (
        <p class="faint">
          <Parts parts={remark} />
        </p>
      )}
      {digit && <p role="status">{digit}… another digit, or Enter</p>}
      <div class="entries">{entries.filter(({ isShortcut }) => !isShortcut).map(button)}</div>
      <div class="shortcuts">{entries.filter(({ isShortcut }) => isShortcut).map(button)}</div>
    </section>
  );
}
