import type { VNode } from "preact";
import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import { type Page, PageContext, usePage } from "./context.ts";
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

export function App({ page }: { page: Page }): VNode {
  const { session } = page;
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    session.onChange = () => redraw(undefined);
    return listenForKeys(session, frame.current as HTMLElement);
  }, [session]);
  useLayoutEffect(() => guardAgainstRepeats(frame.current as HTMLElement), []);
  useLayoutEffect(() => keepFocusIn(frame.current as HTMLElement), []);
  return (
    <PageContext.Provider value={{ ...page }}>
      <div class="frame" ref={frame}>
        {session.hasQuit ? <Farewell /> : <Screen />}
      </div>
    </PageContext.Provider>
  );
}
