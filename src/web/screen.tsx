import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { emphasised } from "../language/passage.ts";
import { menuFor } from "../language/rpg/menu.ts";
import { AdventurePanels } from "./adventure/panels.tsx";
import { Talk } from "./adventure/talk.tsx";
import { CavePanels } from "./caves/panels.tsx";
import { CaveStage } from "./caves/stage.tsx";
import { CommandLine } from "./command-line.tsx";
import { useSession } from "./context.ts";
import { Ending } from "./ending.tsx";
import { Log } from "./log.tsx";
import { Menu, type MenuPage } from "./menu.tsx";
import { BattleStage } from "./rpg/battle.tsx";
import { Choices } from "./rpg/choices.tsx";
import { HeroPage, HeroPanels } from "./rpg/pages.tsx";
import { Vista } from "./rpg/vista.tsx";
import type { Session } from "./session.ts";
import { Button, Icon, Panel, Parts } from "./widgets.tsx";

/** The layout that suits what the player is doing. Each is an `in-` class in the styles. */
function layoutFor({ game, story, view }: Session): "cave" | "ending" | "battle" | "menu" | "story" {
  if (story.state.delve) return "cave";
  if (view.status !== "playing") return "ending";
  if (view.battle) return "battle";
  return view.hero && menuFor(game, story.state).entries.length > 0 ? "menu" : "story";
}

function Header({ onMenu }: { onMenu(): void }): VNode {
  const session = useSession();
  const { game, view, fault } = session;
  return (
    <header>
      <Icon of={[game.icon, "open-book"]} />
      <h1>{game.title}</h1>
      {view.maxScore > 0 && (
        <span class="score">
          <span class="wide">Score </span>
          {view.score}/{view.maxScore}
        </span>
      )}
      <Button onClick={() => session.enter("hint")}>Hint</Button>
      {game.undo && <Button onClick={() => session.enter("undo")}>Undo</Button>}
      <Button onClick={onMenu}>Menu</Button>
      {fault && (
        <p class="warning" role="alert">
          The game is not being saved, because {fault}.{" "}
          <Button onClick={() => session.downloadSave()}>Download the save</Button>
        </p>
      )}
    </header>
  );
}

function Panels({ isTyped }: { isTyped: boolean }): VNode {
  const { game, story, view } = useSession();
  const { hero, goal } = view;
  const { delve } = story.state;
  const element = useRef<HTMLElement>(null);
  // The exits come first, and must be in view after every move.
  useLayoutEffect(() => element.current?.scrollTo(0, 0), [story.state]);
  return (
    <aside aria-label="Panels" tabIndex={0} ref={element}>
      {delve && <CavePanels delve={delve} />}
      {isTyped && <AdventurePanels />}
      {hero && !delve && !game.campaign?.isIncidental && <HeroPanels hero={hero} />}
      {goal && !delve && (
        <Panel title="Goal" kind="goal">
          <p>
            <Parts parts={emphasised(goal)} />
          </p>
        </Panel>
      )}
    </aside>
  );
}

/** The parts of the screen, which are the same whichever rule set has the player. */
export function Screen(): VNode {
  const session = useSession();
  const { story, view, exchanges } = session;
  const { hero, battle, conversation } = view;
  const { delve } = story.state;
  const [menu, showMenu] = useState<MenuPage>();
  const layout = layoutFor(session);
  const isOver = view.status !== "playing";
  return (
    <div class={`screen in-${layout}`} data-over={isOver || undefined}>
      <Header onMenu={() => showMenu("menu")} />
      <main>
        {delve && <CaveStage delve={delve} />}
        {battle && layout === "battle" && <BattleStage battle={battle} />}
        {layout === "menu" && <Vista />}
        <Log exchanges={delve ? exchanges.slice(-1) : exchanges} />
        {isOver && <Ending onMenu={showMenu} />}
        {conversation && <Talk replies={conversation} />}
        {hero && !isOver && !conversation && <Choices />}
        <CommandLine isMain={layout === "story" || hero?.screen === "name"} />
      </main>
      {layout !== "battle" && layout !== "ending" && <Panels isTyped={layout === "story"} />}
      {session.heroPage && <HeroPage page={session.heroPage} onClose={() => session.closeHeroPage()} />}
      {menu && <Menu first={menu} onClose={() => showMenu(undefined)} />}
    </div>
  );
}
