import { Complaint } from "../core/complaint.ts";
import { playPiped } from "../terminal/piped.ts";
import { randomTag } from "../terminal/saves.ts";
import { Sitting } from "../terminal/sitting.ts";
import { openGame } from "./games.ts";

interface Options {
  seed?: string;
  plain?: boolean;
  json?: boolean;
}

export async function play(
  name: string,
  settings: string[],
  { seed, plain = false, json = false }: Options,
): Promise<void> {
  const game = await openGame(name);
  if (settings.length > 0) throw new Complaint(`${game.title} has no settings.`);
  const sitting = new Sitting(game, seed ?? randomTag());
  if (json || !process.stdout.isTTY || !process.stdin.isTTY) return playPiped(sitting, json);

  const { Console } = await import("../terminal/console.ts");
  const { playInteractive } = await import("../terminal/interactive.ts");
  const console = new Console(plain);
  try {
    await playInteractive(sitting, console, seed === undefined ? "ask" : "fresh");
  } finally {
    console.close();
  }
}
