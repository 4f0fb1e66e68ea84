import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { chapters } from "../../publishing/manual.ts";

/** The chapter that was last read, which is where the manual opens next. */
let bookmark = "tutorial";

export function Manual(): VNode {
  const all = useMemo(chapters, []);
  // Only a link has an anchor, which is "" for the top of its chapter.
  const [place, setPlace] = useState<{ name: string; anchor?: string }>({ name: bookmark });
  const { name, anchor } = place;
  const text = useRef<HTMLDivElement>(null);
  bookmark = name;
  useLayoutEffect(() => {
    if (anchor !== undefined) text.current?.querySelector(anchor ? `[id="${anchor}"]` : "h1")?.scrollIntoView();
  }, [place]);
  const onClick = (event: MouseEvent): void => {
    const href = (event.target as Element).closest("a:not([target])")?.getAttribute("href");
    if (!href) return;
    event.preventDefault();
    const [page, heading = ""] = href.split("#");
    setPlace({ name: page?.replace(".html", "") || name, anchor: heading });
  };
  return (
    <>
      <select
        class="query"
        aria-label="Chapter"
        value={name}
        onInput={({ currentTarget }) => setPlace({ name: currentTarget.value })}
      >
        {all.map((chapter) => (
          <option key={chapter.name} value={chapter.name}>
            {chapter.title}
          </option>
        ))}
      </select>
      {/* biome-ignore lint: the build made this HTML from our own manual, and its links take the keyboard. */}
      <div
        class="manual"
        ref={text}
        onClick={onClick}
        dangerouslySetInnerHTML={{ __html: all.find((each) => each.name === name)?.html ?? "" }}
      />
    </>
  );
}
