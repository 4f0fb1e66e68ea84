import { render, type VNode } from "preact";
import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";
import type { Highlights } from "../assist/maps/drawing.ts";
import type { Report } from "../check/report.ts";
import { isUnplayed } from "../engine/state.ts";
import { note } from "../language/passage.ts";
import { App } from "./app.tsx";
import type { Page } from "./context.ts";
import { answerQuestions } from "./hint-worker.ts";
import type { Parcel } from "./parcel.ts";
import { Session } from "./session.ts";
import { preference } from "./storage.ts";
import { Panel } from "./widgets.tsx";
import { Inspector } from "./workbench/inspector.tsx";
import type { News } from "./workbench/news.ts";
import type { Place } from "./workbench/place.ts";
import { carriedOver, placeOf } from "./workbench/place.ts";
import { Verdict } from "./workbench/verdict.tsx";

interface Bench extends Page {
  place(): Place;
}

/** The author's place is kept for this tab only, so that the workbench never touches a player's saves. */
const PLACE = "workbench place";

/** A session for the new version of the game, at the author's place. */
function reopened(old: Bench | undefined, { game, ...rest }: Parcel): Bench {
  const session = new Session(game, { autosaves: false });
  const place: Place | undefined = old?.place() ?? JSON.parse(preference("sessionStorage", PLACE) ?? "null");
  const { moment, told } = carriedOver(game, place ?? { seed: session.story.state.seed, turn: 0, typed: [] });
  old?.session.close();
  session.story.resume(moment);
  const { history } = session.story;
  const isAtStart = isUnplayed(history.stateAt(0));
  const earlier = isAtStart ? [] : (place?.typed.slice(0, place.typed.length - history.moves.length) ?? []);
  if (told === "") session.show(session.story.opening());
  else {
    session.exchanges = old?.session.exchanges ?? [];
    session.turnTo(session.story, old ? told : told.replace(/^Updated\./, "Carrying on from where you left off."));
  }
  return { ...rest, session, place: () => placeOf(session.story, session.story.history === history ? earlier : []) };
}

function Workbench(): VNode {
  const [page, setPage] = useState<Bench>();
  const [isConnected, setConnected] = useState(true);
  const [news, setNews] = useState<News>({});
  const [fatal, setFatal] = useState<Highlights["fatal"]>();
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useEffect(() => {
    const source = new EventSource("news");
    source.onerror = () => setConnected(false);
    source.onmessage = ({ data }) => {
      setConnected(true);
      const { parcel, ...rest }: News = JSON.parse(data);
      setNews((old) => (parcel ? rest : { ...old, ...rest }));
      if (parcel === undefined) return;
      setPage((old) => reopened(old, parcel));
      setFatal(undefined);
    };
    return () => source.close();
  }, []);
  useLayoutEffect(() => {
    if (page) preference("sessionStorage", PLACE, JSON.stringify(page.place()));
  });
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
  const stale = isConnected
    ? problems.length > 0 && "None, until the problems are mended."
    : "Not connected, so edits are not seen. Run questwright dev again.";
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
            {stale ? <p class="bad">{stale}</p> : <Verdict report={news.report} playOut={playOut} />}
          </Panel>
        )}
        {session && <Inspector session={session} fatal={fatal} />}
      </section>
    </div>
  );
}

if (globalThis.document === undefined) answerQuestions();
else render(<Workbench />, document.getElementById("game") as HTMLElement);
