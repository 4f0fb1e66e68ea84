import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { chapters } from "../../publishing/manual.ts";

/** The chapter that was last read, which is where the manual opens next. */
let bookmark = "tutorial";

export function Manual(): VNode {
  const all = useMemo(chapters, []);
  const [[name, anchor], setPlace] = useState([bookmark, ""]);
  const text = useRef<HTMLDivElement>(null);
  bookmark = name as string;
  useLayoutEffect(() => {
    if (anchor) text.current?.querySelector(`[id="${anchor}"]`)?.scrollIntoView({ block: "start" });
  }, [name, anchor]);
  const onClick = (event: MouseEvent): void => {
    const href = (event.target as Element).closest("a:not([target])")?.getAttribute("href");
    if (!href) return;
    event.preventDefault();
    const [page, heading = ""] = href.split("#");
    setPlace([page?.replace(".html", "") || bookmark, heading]);
  };
  return (
    <>
      <select
        class="query"
        aria-label="Chapter"
        value={name}
        onInput={({ currentTarget }) => setPlace([currentTarget.value, ""])}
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
