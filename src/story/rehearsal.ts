import type { Game } from "../engine/game.ts";
import { Shelf, type Storage } from "./shelf.ts";
import type { Adviser } from "./story.ts";
import { readTranscript, transcribe } from "./transcript.ts";

/** Saves that last no longer than the program. */
export function memoryStorage(files = new Map<string, string>()): Storage {
  return {
    names: () => [...files.keys()].reverse(),
    read: (name) => files.get(name) as string,
    write(name, text) {
      files.delete(name);
      files.set(name, text);
    },
    remove: (name) => files.delete(name),
  };
}

/** Plays a recorded transcript again, touching none of the player's saves. */
export const rehearse = (game: Game, recorded: string, adviser?: Adviser): ReturnType<typeof transcribe> =>
  transcribe(game, readTranscript(recorded), { adviser, shelf: new Shelf(game, memoryStorage(), () => "replay") });
