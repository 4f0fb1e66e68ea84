import { explained } from "../core/complaint.ts";
import { randomTag } from "../core/tags.ts";
import { readSave } from "../story/saves/format.ts";
import { playPiped } from "../terminal/piped.ts";
import { readSaveFile } from "../terminal/saves.ts";
import { TerminalSession } from "../terminal/session.ts";
import { openGame, sourceOf, transcriptsOf } from "./games.ts";

interface Options {
  seed?: string;
  set?: string[];
  restore?: string;
  plain?: boolean;
  json?: boolean;
}

export async function play(
  name: string,
  settings: string[],
  { seed, plain = false, json = false, set = [], restore }: Options,
): Promise<void> {
  const game = await openGame(name);
  const session = explained(
    `Cannot play ${game.title}`,
    () =>
      new TerminalSession(
        game,
        { seed: seed ?? randomTag(), settings: [...settings, ...set] },
        sourceOf(name) === name ? transcriptsOf(name) : undefined,
      ),
  );
  if (restore !== undefined)
    explained(`Cannot restore "${restore}"`, () => session.story.resume(readSave(game, readSaveFile(restore))));
  if (json || !process.stdout.isTTY || !process.stdin.isTTY) return playPiped(session, json);

  const { Console } = await import("../terminal/console.ts");
  const { playInteractive } = await import("../terminal/interactive.ts");
  const console = new Console(plain);
  try {
    await playInteractive(
      session,
      console,
      (seed ?? restore) === undefined && settings.length + set.length === 0 ? "ask" : "fresh",
    );
  } finally {
    console.close();
  }
}
