import { render, type VNode } from "preact";
import { useEffect, useReducer, useState } from "preact/hooks";
import type { Report } from "../analysis/check/check.ts";
import { drawingOf, type Highlights } from "../analysis/maps/drawing.ts";
import { dungeonPlan, worldPlan } from "../analysis/maps/plans.ts";
import { complaintFrom } from "../core/complaint.ts";
import { adventurerIn } from "../engine/view.ts";
import { note } from "../language/passage.ts";
import type { Problem } from "../loader/problems.ts";
import { readSave, writeSave } from "../story/save.ts";
import { App } from "./app.tsx";
import type { Page } from "./context.ts";
import type { Parcel } from "./parcel.ts";
import { Session } from "./session.ts";
import { answerQuestions } from "./thinker.ts";
import { Button, Panel } from "./widgets.tsx";

/** What the server sends whenever something changes. A broken file sends only its problems. */
export interface News {
  parcel?: Parcel;
  problems?: Problem[];
  report?: Report | { failure: string };
}

/** A session for the new version, at the author's place: by a save if that still fits, or else by typing it all again. */
function carriedOver(old: Session | undefined, { game, ...rest }: Parcel): Page {
  const session = new Session(game);
  session.autosave = () => {};
  if (old === undefined || old.story.history.moves.length === 0) session.show(session.story.opening());
  else {
    old.close();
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

function Verdict({
  report,
  playOut,
}: {
  report: News["report"];
  playOut(commands: string[], isTrap: boolean): void;
}): VNode {
  if (report === undefined || "failure" in report) return <p class="faint">{report?.failure ?? "Checking…"}</p>;
  const { verdict, trap, walkthrough, reasons, faults, warnings } = report;
  return (
    <>
      <p class={verdict === "proved" || verdict === "fair" ? "good" : "bad"}>
        <b>{verdict}</b>
      </p>
      <div class="chips">
        {trap && (
          <Button kind="primary" onClick={() => playOut(trap, true)}>
            Play the dead end
          </Button>
        )}
        {walkthrough && <Button onClick={() => playOut(walkthrough, false)}>Play a win</Button>}
      </div>
      {[...reasons, ...faults, ...warnings].map(({ file, line, message }) => (
        <p key={`${line} ${message}`}>
          <code>
            {file}:{line}
          </code>{" "}
          {message}
        </p>
      ))}
    </>
  );
}

function Inspector({ session, fatal }: { session: Session; fatal: Highlights["fatal"] }): VNode {
  const { game, story } = session;
  const adventurer = adventurerIn(game, story.state);
  const { delve } = story.state;
  const drawing = drawingOf(game.title, delve ? dungeonPlan(game, delve) : worldPlan(game), {
    here: adventurer.room,
    fatal,
  });
  const table = (rows: [string, unknown][]): VNode => (
    <dl class="stats">
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{String(value)}</dd>
        </div>
      ))}
    </dl>
  );
  const isTelling = (id: string): boolean =>
    !id.includes(".") || adventurer.read(id) !== adventurer.atlas.start.get(id);
  return (
    <>
      <Panel title="Whole map">
        <img alt="The whole map" src={`data:image/svg+xml,${encodeURIComponent(drawing)}`} />
      </Panel>
      <Panel title="Variables">
        {table(game.world.variables.filter(({ id }) => isTelling(id)).map(({ id }) => [id, adventurer.read(id)]))}
      </Panel>
      <Panel title="Where things are">
        {table(
          game.world.things
            .filter(({ traits }) => !traits.includes("scenery"))
            .map(({ id }) => [id, adventurer.placeOf(id)]),
        )}
      </Panel>
    </>
  );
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
