import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { TEMPLATES } from "../../loader/template.ts";
import { outlineOf } from "../../publishing/icons.ts";
import { Button } from "../../web/widgets.tsx";
import { canPickFolder } from "../files/disk-store.ts";
import { discard, type Shelved, shelved } from "../files/shelf.ts";
import { type Library, starters } from "../library.ts";
import { Manual } from "./manual.tsx";
import { dated, Fault, FilePicker } from "./widgets.tsx";

const KINDS = {
  adventure: ["New adventure", "Rooms, things and puzzles, played by typing or tapping.", "open-book"],
  caves: ["New caves", "A dungeon that is dug afresh for each game.", "cave-entrance"],
  rpg: ["New RPG", "A hero, fights, shops and quests.", "crossed-swords"],
} satisfies Record<(typeof TEMPLATES)[number], string[]>;

function Shelf({ library }: { library: Library }): VNode | null {
  const [games, setGames] = useState<Shelved[]>([]);
  const refresh = (): unknown => shelved().then(setGames, () => {});
  useEffect(() => void refresh(), []);
  const remove = ({ id, title, directory }: Shelved): void => {
    const question = directory
      ? `Forget "${title}" and its earlier versions? Its folder stays as it is.`
      : `Delete "${title}" for good? Its only copy is in this browser.`;
    if (confirm(question)) discard(id).finally(refresh);
  };
  if (games.length === 0) return null;
  return (
    <>
      <h2>Your games</h2>
      <ul class="shelf">
        {games.map((game) => (
          <li key={game.id}>
            <Button onClick={() => library.open(game)}>
              <b>{game.title}</b>{" "}
              <small>
                {dated(game.time)} · {game.directory ? `in the folder ${game.directory.name}` : "only in this browser"}
              </small>
            </Button>
            <Button aria-label={`Remove ${game.title}`} onClick={() => remove(game)}>
              Remove
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The first screen: all the ways to begin. */
export function Welcome({ library }: { library: Library }): VNode {
  const [isReading, setReading] = useState(false);
  const games = useMemo(() => Object.entries(library.token ? {} : starters().games), []);
  const fault = <Fault text={library.fault} />;
  if (library.token)
    return (
      <main class="welcome">
        <h1>Questwright studio</h1>
        {fault}
      </main>
    );
  return (
    <main class="welcome">
      <h1>Questwright studio</h1>
      <p>
        Write a game, play it as you write, and know that no player can get stuck in it. Nothing leaves this computer.
      </p>
      {fault}
      <div class="kinds">
        {Object.entries(KINDS).map(([kind, [name, blurb, icon]]) => (
          <Button key={kind} aria-label={name} onClick={() => library.startFrom("templates", kind)}>
            <svg class="icon" viewBox="0 0 256 256" aria-hidden="true">
              <path d={outlineOf(icon as string)} />
            </svg>
            <b>{name}</b> <small>{blurb}</small>
          </Button>
        ))}
      </div>
      <Shelf library={library} />
      <h2>Open a game of your own</h2>
      <div class="buttons">
        <FilePicker multiple onPick={(files) => library.import(files)}>
          Open a file or a zip
        </FilePicker>
        <FilePicker webkitdirectory onPick={(files) => library.import(files)}>
          Open a copy of a folder
        </FilePicker>
        {canPickFolder && <Button onClick={() => library.openFolder()}>Work in a folder on disk</Button>}
      </div>
      <h2>Take a finished game apart</h2>
      <div class="buttons">
        {games.map(([name, files]) => (
          <Button key={name} onClick={() => library.startFrom("games", name)}>
            {/^title: "?(.*?)"?$/m.exec(files["game.yaml"] ?? "")?.[1]}
          </Button>
        ))}
      </div>
      <h2>Learn</h2>
      <div class="buttons">
        <Button aria-expanded={isReading} onClick={() => setReading(!isReading)}>
          Read the tutorial
        </Button>
      </div>
      {isReading && <Manual />}
    </main>
  );
}
