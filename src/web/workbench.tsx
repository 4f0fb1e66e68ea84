import { render, type VNode } from "preact";
import { useEffect, useReducer, useState } from "preact/hooks";
import type { Report } from "../analysis/check/check.ts";
import type { Highlights } from "../analysis/maps/drawing.ts";
import { complaintFrom } from "../core/complaint.ts";
import { note } from "../language/passage.ts";
import { readSave, writeSave } from "../story/save.ts";
import { App } from "./app.tsx";
import type { Page } from "./context.ts";
import type { Parcel } from "./parcel.ts";
import { Session } from "./session.ts";
import { answerQuestions } from "./thinker.ts";
import { Panel } from "./widgets.tsx";
import { Inspector } from "./workbench/inspector.tsx";
import type { News } from "./workbench/news.ts";
import { Verdict } from "./workbench/verdict.tsx";

/** A session for the new version, at the author's place: by a save if that still fits, or else by typing it all again. */
function carriedOver(old: Session | undefined, { game, ...rest }: Parcel): Page {
  const session = new Session(game, { autosaves: false });
  old?.close();
  if (old === undefined || old.story.history.moves.length === 0) session.begin(session.story.opening());
  else {
    session.exchanges = old.exchanges;
    const fault = complaintFrom(() =>
      session.resume(readSave(game, writeSave({ ...old.game, id: game.id }, old.story)), "Updated."),
    );
    if (fault) {
      session.story.begin({ seed: old.story.state.seed });
      for (const { typed } of old.story.history.moves) session.story.enter(typed);
      session.resume(session.story, `Updated. Your moves were played again, because ${fault}.`);
    }
  }
  return { ...rest, session };
}

function Workbench(): VNode {
  const [page, setPage] = useState<Page>();
  const [news, setNews] = useState<News>({});
  const [fatal, setFatal] = useState<Highlights["fatal"]>();
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useEffect(() => {
    const source = new EventSource("news");
    source.onmessage = ({ data }) => {
      const { parcel, ...rest }: News = JSON.parse(data);
      setNews((old) => (parcel ? rest : { ...old, ...rest }));
      if (parcel === undefined) return;
      setPage((old) => carriedOver(old?.session, parcel));
      setFatal(undefined);
    };
    return () => source.close();
  }, []);
  const session = page?.session;
  if (session) session.onTurn = () => redraw(undefined);

  const playOut = (commands: string[], isTrap: boolean): void => {
    if (session === undefined) return;
    session.exchanges = [];
    session.show(session.story.begin({ seed: (news.report as Report).seed }));
    for (const typed of commands.slice(0, -1)) session.enter(typed);
    const room = session.view.room.id;
    session.enter(commands.at(-1) ?? "look");
    const direction = session.story.history.moves.at(-1)?.commands[0]?.direction;
    setFatal(isTrap ? { room, direction } : undefined);
    if (isTrap) session.show([note(`That was the fatal move. ${(news.report as Report).reasons[0]?.message ?? ""}`)]);
  };
  const { problems = [] } = news;
  return (
    <div class="workbench">
      {page ? (
        <App page={page} />
      ) : (
        <main class="farewell">
          <h1>Waiting for a game that loads</h1>
        </main>
      )}
      <section class="bench" aria-label="Workbench" tabIndex={0}>
        {problems.length > 0 && (
          <Panel title={page ? "Problems (the last good version is still running)" : "Problems"} kind="problems">
            {problems.map(({ file, line, column, message, source }) => (
              <div key={`${line} ${column} ${message}`}>
                <p>
                  <code>
                    {file}:{line}:{column}
                  </code>{" "}
                  {message}
                </p>
                <pre>{source}</pre>
              </div>
            ))}
          </Panel>
        )}
        {session && (
          <Panel title="Verdict">
            <Verdict report={news.report} playOut={playOut} />
          </Panel>
        )}
        {session && <Inspector session={session} fatal={fatal} />}
      </section>
    </div>
  );
}

if (globalThis.document === undefined) answerQuestions();
else render(<Workbench />, document.getElementById("game") as HTMLElement);
