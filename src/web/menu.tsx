import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { complaintFrom } from "../core/complaint.ts";
import { isUnplayed } from "../engine/state.ts";
import { describeSettings } from "../language/caves/narrator.ts";
import { setupOf } from "../story/setup.ts";
import { NewGame } from "./caves/new-game.tsx";
import { usePage } from "./context.ts";
import { KeepAFile, Saves } from "./saves.tsx";
import type { Session } from "./session.ts";
import { applyTheme, THEMES } from "./theme.ts";
import { Button, Dialog, Parts } from "./widgets.tsx";

/** What a restart would do with the game in progress. */
function fateOfPlaythrough({ autosave, story }: Session): string {
  if (isUnplayed(story.state)) return "Nothing has happened yet, so there is nothing to lose.";
  if (autosave === undefined) return "Your place will be lost, unless you save it first.";
  return complaintFrom(() => autosave.secure(story)) || autosave.fault
    ? `The game that you are playing will be lost, because ${autosave.fault}.`
    : "The game that you are playing stays among your saves.";
}

export type MenuPage = "menu" | "saves" | "settings" | "restart" | "new" | "credits";

/** The Menu dialog and those that it leads to, beginning at `first`. */
export function Menu({ first, onClose }: { first: MenuPage; onClose(): void }): VNode {
  const { session, gallery } = usePage();
  const { delve, hero } = session.story.state;
  const { seed, settings } = setupOf(session.story.state);
  const dungeon = delve?.errand === undefined ? delve : undefined;
  const [page, open] = useState(first);
  const [fate, setFate] = useState("");
  const [theme, setTheme] = useState(applyTheme());
  const typing = (typed: string) => (): void => {
    session.enter(typed);
    onClose();
  };
  const offerRestart = (): void => {
    setFate(fateOfPlaythrough(session));
    open("restart");
  };
  const notices = document.getElementById("notices")?.textContent;
  if (page === "credits") {
    return (
      <Dialog key={page} title="Credits" onClose={onClose}>
        <p class="credits notices">{notices}</p>
      </Dialog>
    );
  }
  if (page === "saves") return <Saves onClose={onClose} />;
  if (page === "new" && dungeon) return <NewGame settings={dungeon.settings} onClose={onClose} />;
  if (page === "restart") {
    return (
      <Dialog key={page} title="Restart" onClose={onClose}>
        <p>{fate}</p>
        <KeepAFile />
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
        <Button onClick={offerRestart}>Restart</Button>
        {notices && <Button onClick={() => open("credits")}>Credits</Button>}
        <Button onClick={typing("quit")}>Quit</Button>
        {gallery && (
          <a class="button" href={gallery}>
            All games
          </a>
        )}
      </div>
      <p class="credits">
        Made with Questwright. Icons by the artists of <a href="https://game-icons.net">game-icons.net</a>, under{" "}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
      </p>
    </Dialog>
  );
}
