import { explained } from "../core/complaint.ts";
import { randomTag } from "../core/tags.ts";
import { playPiped } from "../terminal/piped.ts";
import { Sitting } from "../terminal/sitting.ts";
import { openGame } from "./games.ts";

interface Options {
  seed?: string;
  set?: string[];
  plain?: boolean;
  json?: boolean;
}

export async function play(
  name: string,
  settings: string[],
  { seed, plain = false, json = false, set = [] }: Options,
): Promise<void> {
  const game = await openGame(name);
  const sitting = explained(
    `Cannot play ${game.title}`,
    () => new Sitting(game, { seed: seed ?? randomTag(), settings: [...settings, ...set] }),
  );
  if (json || !process.stdout.isTTY || !process.stdin.isTTY) return playPiped(sitting, json);

  const { Console } = await import("../terminal/console.ts");
  const { playInteractive } = await import("../terminal/interactive.ts");
  const console = new Console(plain);
  try {
    await playInteractive(sitting, console, seed === undefined && settings.length + set.length === 0 ? "ask" : "fresh");
  } finally {
    console.close();
  }
}
