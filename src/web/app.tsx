import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Page, PageContext, usePage, useRedraw } from "./context.ts";
import { keepFocusIn } from "./focus.ts";
import { listenForKeys } from "./keys.ts";
import { guardAgainstRepeats } from "./repeats.ts";
import { KeepAFile } from "./saves.tsx";
import { Screen } from "./screen.tsx";
import { Button, Icon } from "./widgets.tsx";

function Farewell(): VNode {
  const { session, gallery } = usePage();
  const carryOn = (): void => {
    session.hasQuit = false;
    session.enter("look");
  };
  return (
    <main class="farewell">
      <p class="title">
        <Icon of={[session.game.icon, "open-book"]} />
      </p>
      <h1>{session.game.title}</h1>
      {session.autosave && (
        <p>
          {session.autosave.fault
            ? `Your place is not saved, because ${session.autosave.fault}.`
            : "Your place is saved. You can close this page."}
        </p>
      )}
      <KeepAFile />
      <Button kind="primary" onClick={carryOn}>
        Continue
      </Button>
      {gallery && (
        <p>
          <a href={gallery}>All games</a>
        </p>
      )}
    </main>
  );
}

/** A game in its frame, which fills an exported page or one pane of the studio. */
export function App({ page }: { page: Page }): VNode {
  const { session } = page;
  const redraw = useRedraw();
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    session.onChange = redraw;
    return listenForKeys(session, frame.current as HTMLElement);
  }, [session]);
  useLayoutEffect(() => {
    guardAgainstRepeats(frame.current as HTMLElement);
    keepFocusIn(frame.current as HTMLElement);
  }, []);
  return (
    // The session changes in place, so only a fresh object tells the context's readers to draw again.
    <PageContext.Provider value={{ ...page }}>
      <div class="frame" ref={frame}>
        {session.hasQuit ? <Farewell /> : <Screen />}
      </div>
    </PageContext.Provider>
  );
}
