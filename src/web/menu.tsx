import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { describeSettings } from "../language/caves/narrator.ts";
import { setupOf } from "../story/setup.ts";
import { NewGame } from "./caves/new-game.tsx";
import { usePage } from "./context.ts";
import { Saves } from "./saves.tsx";
import { applyTheme, THEMES } from "./theme.ts";
import { Button, Dialog, Parts } from "./widgets.tsx";

export function Menu({ onClose }: { onClose(): void }): VNode {
  const { session, gallery } = usePage();
  const { delve, hero } = session.story.state;
  const { seed, settings } = setupOf(session.story.state);
  const dungeon = delve?.errand === undefined ? delve : undefined;
  const [page, open] = useState<"saves" | "settings" | "restart" | "new">();
  const [theme, setTheme] = useState(applyTheme());
  const typing = (typed: string) => (): void => {
    session.enter(typed);
    onClose();
  };
  if (page === "saves") return <Saves onClose={onClose} />;
  if (page === "new" && dungeon) return <NewGame settings={dungeon.settings} onClose={onClose} />;
  if (page === "restart") {
    return (
      <Dialog key={page} title="Restart" onClose={onClose}>
        <p>The game that you are playing stays among your saves.</p>
        <div class="stack">
          <Button kind="primary" onClick={typing("restart")}>
            Same game
          </Button>
          {dungeon && <Button onClick={() => open("new")}>New game</Button>}
        </div>
      </Dialog>
    );
  }
  if (page === "settings") {
    const link = new URL(location.href);
    link.search = `${new URLSearchParams({ seed, ...(dungeon && { settings: settings.join(" ") }) })}`;
    return (
      <Dialog key={page} title="Settings" onClose={onClose}>
        {delve && (
          <p>
            <Parts parts={describeSettings(delve, seed).parts} />
          </p>
        )}
        <p>
          <a href={link.href}>A link to the start of this very game</a>
        </p>
        <h3>Theme</h3>
        <div class="chips">
          {Object.entries(THEMES).map(([name, scheme]) => (
            <Button key={name} aria-pressed={scheme === theme} onClick={() => setTheme(applyTheme(scheme))}>
              {name}
            </Button>
          ))}
        </div>
        {hero && !delve && (
          <div class="stack">
            <Button onClick={typing("settings")}>Tips and battle text</Button>
          </div>
        )}
      </Dialog>
    );
  }
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div class="stack">
        <Button onClick={() => open("saves")}>Saves</Button>
        <Button onClick={() => open("settings")}>Settings</Button>
        <Button onClick={typing("help")}>Help</Button>
        <Button onClick={() => open("restart")}>Restart</Button>
        <Button onClick={typing("quit")}>Quit</Button>
      </div>
      <p class="credits">
        {gallery && (
          <>
            <a href={gallery}>All games</a>.{" "}
          </>
        )}
        Made with Questwright. Icons by the artists of <a href="https://game-icons.net">game-icons.net</a>, under{" "}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
      </p>
    </Dialog>
  );
}
