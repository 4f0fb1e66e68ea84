import type { VNode } from "preact";
import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { caveOf } from "../engine/game.ts";
import { emphasised } from "../language/passage.ts";
import { menuFor } from "../language/rpg/menu.ts";
import { AdventurePanels } from "./adventure/panels.tsx";
import { CavePanels } from "./caves/panels.tsx";
import { CaveStage } from "./caves/stage.tsx";
import { CommandLine } from "./command-line.tsx";
import { type Page, PageContext, usePage } from "./context.ts";
import { listenForKeys } from "./keys.ts";
import { Log } from "./log.tsx";
import { Menu } from "./menu.tsx";
import { guardAgainstRepeats } from "./repeats.ts";
import { BattleStage } from "./rpg/battle.tsx";
import { Choices } from "./rpg/choices.tsx";
import { HeroPage, HeroPanels } from "./rpg/pages.tsx";
import { KeepAFile } from "./saves.tsx";
import { Button, Icon, Panel, Parts } from "./widgets.tsx";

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

/** The screen changes to suit whichever rule set has the player, around one header and one command line. */
function Screen(): VNode {
  const { session } = usePage();
  const { game, story, view, exchanges, fault } = session;
  const { hero, battle, goal, score, maxScore, room } = view;
  const { delve } = story.state;
  const [hasMenu, showMenu] = useState(false);
  const cave = delve && caveOf(game, delve.cave);
  const isTyped = !cave && (!hero || (menuFor(game, story.state).entries.length === 0 && view.status === "playing"));
  const isMade = story.state.hero?.making === "done";
  return (
    <div class={`screen ${cave ? "in-cave" : isTyped ? "in-story" : battle ? "in-battle" : "in-menu"}`}>
      <header>
        <Icon of={[game.icon, "open-book"]} />
        <h1>{game.title}</h1>
        {maxScore > 0 && (
          <span class="score">
            <span class="wide">Score </span>
            {score}/{maxScore}
          </span>
        )}
        <Button onClick={() => session.enter("hint")}>Hint</Button>
        {game.undo && <Button onClick={() => session.enter("undo")}>Undo</Button>}
        <Button onClick={() => showMenu(true)}>Menu</Button>
        {fault && (
          <p class="warning" role="alert">
            The game is not being saved, because {fault}.{" "}
            <Button onClick={() => session.downloadSave()}>Download the save</Button>
          </p>
        )}
      </header>
      <main>
        {cave ? <CaveStage cave={cave} delve={delve} /> : battle ? <BattleStage battle={battle} /> : null}
        {!cave && !battle && !isTyped && isMade && (
          <div class="stage vista" key={room.id} aria-hidden="true">
            <Icon of={[room.icon, game.icon]} />
            <span>{room.name}</span>
          </div>
        )}
        {!cave && <Log exchanges={exchanges} />}
        {hero && <Choices />}
        <CommandLine isMain={isTyped || hero?.screen === "name"} />
      </main>
      <aside aria-label="Panels" tabIndex={0}>
        {cave && <CavePanels cave={cave} delve={delve} />}
        {isTyped && <AdventurePanels />}
        {hero && !cave && (battle || !game.campaign?.isIncidental) && <HeroPanels hero={hero} />}
        {goal && !cave && (
          <Panel title="Goal" kind="goal">
            <p>
              <Parts parts={emphasised(goal)} />
            </p>
          </Panel>
        )}
      </aside>
      {session.heroPage && <HeroPage page={session.heroPage} onClose={() => session.closeHeroPage()} />}
      {hasMenu && <Menu onClose={() => showMenu(false)} />}
    </div>
  );
}

export function App({ page }: { page: Page }): VNode {
  const { session } = page;
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useLayoutEffect(() => {
    session.onChange = () => redraw(undefined);
    return listenForKeys(session);
  }, [session]);
  useLayoutEffect(guardAgainstRepeats, []);
  return <PageContext.Provider value={{ ...page }}>{session.hasQuit ? <Farewell /> : <Screen />}</PageContext.Provider>;
}
