import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Entry } from "../../language/rpg/entries.ts";
import { menuFor } from "../../language/rpg/menu.ts";
import { isToldAlready } from "../../language/rpg/refusals.ts";
import { DEALS } from "../../rules/rpg/items/dealing.ts";
import { useSession } from "../context.ts";
import { useKeys } from "../keys.ts";
import { watchSize } from "../resizing.ts";
import { Button, Icon, Parts } from "../widgets.tsx";

const DOUBLE_PRESS_MS = 400;
/** "" unless the entry trades something. */
const dealOf = ({ command }: Entry): string =>
  command && DEALS.some((deal) => deal === command.verb) ? `${command.verb} ${command.things}` : "";

/** The menu of an RPG, whatever it is for: a place, a battle, a shop or a question. Every entry has a key. */
export function Choices(): VNode | null {
  const session = useSession();
  const { title, remark, entries } = menuFor(session.game, session.story.state);
  const [digits, setDigits] = useState("");
  const list = useRef<HTMLDivElement>(null);
  const [hasMore, setHasMore] = useState(false);
  const measure = (): void => {
    const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = list.current ?? {};
    setHasMore(scrollTop + clientHeight < scrollHeight - 4);
  };
  const { room, hero, battle } = session.view;
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [room.id, hero?.screen, title, battle?.round]);
  useLayoutEffect(() => (list.current ? watchSize(list.current, measure) : undefined));

  const pick = ({ command, lock }: Entry): void => {
    setDigits("");
    if (lock !== undefined) session.remark(lock || "That is locked.");
    else if (command) session.play(command);
  };
  const entryFor = (typed: string): Entry | undefined => entries.find(({ key }) => key === typed);
  const last = useRef({ key: "", at: 0, deal: "" });
  const press = (entry: Entry): void => {
    const { key, at, deal } = last.current;
    last.current = { key: entry.key ?? "", at: performance.now(), deal: dealOf(entry) };
    // After a sale, the same key may mean whatever has slid into its place.
    const hasSlid = deal !== "" && entry.key === key && dealOf(entry) !== deal;
    if (!hasSlid || last.current.at - at > DOUBLE_PRESS_MS) pick(entry);
  };
  const handle = (pressed: string): boolean => {
    const isDigit = /^\d$/.test(pressed);
    const begun = isDigit && digits.length === 1 ? digits + pressed : pressed;
    // Escape closes a screen, and never walks out of a place whose way back is also on `b`.
    const named: Record<string, string> = { Enter: digits, Escape: digits === "" && hero?.screen ? "b" : "" };
    const typed = named[pressed] ?? begun;
    const entry = entryFor(typed);
    // In a long menu, 1 may be the start of 12, and 11 may be 1 pressed twice, so both wait for more.
    const isUnsure = isDigit && (entryFor(`${typed}0`) ?? (typed === pressed + pressed && entry));
    setDigits(isUnsure ? typed : "");
    if (entry && !isUnsure) press(entry);
    return entry !== undefined;
  };
  useKeys({ handle, reset: () => setDigits("") });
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
            {lock && !isToldAlready(lock) && <i> {lock}</i>}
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
        data-costly={dealOf(entry) !== "" || undefined}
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
    <section class="choices" aria-label="Choices" tabIndex={-1}>
      {title && hero?.screen && <h2>{title}</h2>}
      {remark && (
        <p class="faint">
          <Parts parts={remark} />
        </p>
      )}
      {digits && (
        <p role="status">
          {digits}… another digit, or Enter for {entryFor(digits)?.label}
        </p>
      )}
      <div class="entries" ref={list} onScroll={measure}>
        {entries.filter(({ isShortcut }) => !isShortcut).map(button)}
      </div>
      <div class="shortcuts">
        {/* A phone hides its scroll bars. The button keeps its place, so that nothing shifts. */}
        {(hasMore || Boolean(list.current?.scrollTop)) && (
          <Button
            kind="more"
            onClick={() =>
              list.current?.scrollBy(0, hasMore ? 0.8 * list.current.clientHeight : -list.current.scrollTop)
            }
          >
            {hasMore ? "▾ more" : "▴ top"}
          </Button>
        )}
        {entries.filter(({ isShortcut }) => isShortcut).map(button)}
      </div>
    </section>
  );
}
