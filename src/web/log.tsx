import { Component, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../engine/view.ts";
import type { Passage } from "../language/passage.ts";
import { useSession } from "./context.ts";
import { watchSize } from "./resizing.ts";
import type { Exchange } from "./session.ts";
import { Icon, Illustration, Parts } from "./widgets.tsx";

function Told({ passage: { kind, parts, isApart, isRow, picture }, icon }: { passage: Passage; icon?: string }): VNode {
  const text = <Parts parts={parts} />;
  if (kind === "picture") return <Illustration picture={picture} />;
  if (kind === "heading") return <h2>{text}</h2>;
  if (isRow)
    return (
      <p class="row">
        <Parts parts={parts.slice(1, 2)} />{" "}
        <span>
          <Parts parts={parts.slice(3)} />
        </span>
      </p>
    );
  if (kind === "title") {
    return (
      <p class="title">
        <Icon of={icon} />
        {text}
      </p>
    );
  }
  if (kind === "art") return <pre aria-hidden="true">{text}</pre>;
  return <p class={isApart ? `${kind} apart` : kind}>{text}</p>;
}

/** An exchange never changes, so it is drawn once. */
class Entry extends Component<{ exchange: Exchange; icon?: string; view: View }> {
  override shouldComponentUpdate(): boolean {
    return false;
  }

  render(): VNode {
    const { exchange, icon, view } = this.props;
    // Pictures are drawn with icons here, and so are a cave's map and an adventure's. The rooms are listed as well.
    const shown = (passage: Passage): Passage | Passage[] => {
      if (passage.kind !== "art") return passage;
      if (view.cell || !passage.alternative) return [];
      return view.hero ? passage : passage.alternative;
    };
    return (
      <div class="exchange">
        {exchange.typed !== undefined && (
          // A screen reader has just heard the command typed, and should announce only the reply.
          <p class="typed" aria-hidden="true">
            {exchange.typed}
          </p>
        )}
        {exchange.passages.flatMap(shown).map((passage) => (
          <Told key={passage} passage={passage} icon={icon} />
        ))}
      </div>
    );
  }
}

/** The story so far, scrolled to the start of the newest reply. */
export function Log({ exchanges }: { exchanges: Exchange[] }): VNode {
  const { game, isThinking, view } = useSession();
  const scroller = useRef<HTMLDivElement>(null);
  const last = exchanges.at(-1);
  useLayoutEffect(() => {
    const element = scroller.current;
    const newest = element?.querySelector<HTMLElement>(".exchange:last-of-type");
    if (!element || !newest) return;
    // A long reply is read from its start, also when a keyboard or a menu takes some of the room.
    return watchSize(element, () => element.scrollTo(0, newest.offsetTop));
  }, [last]);
  return (
    <div class="log" role="log" aria-label="Story" aria-busy={isThinking} tabIndex={0} ref={scroller}>
      {exchanges.map((exchange) => (
        <Entry key={exchange.id} exchange={exchange} icon={game.icon} view={view} />
      ))}
      {isThinking && <p class="note">Thinking…</p>}
    </div>
  );
}
