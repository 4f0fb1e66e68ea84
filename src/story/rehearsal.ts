import { readTranscript } from "../core/transcript-file.ts";
import type { Game } from "../engine/game.ts";
import { memoryStorage } from "./saves/storage.ts";
import { SaveStore } from "./saves/store.ts";
import type { Adviser } from "./story.ts";
import { transcribe } from "./transcript.ts";

/** Plays a recorded transcript again, touching none of the player's saves. */
export const rehearse = (game: Game, recorded: string, adviser?: Adviser): ReturnType<typeof transcribe> =>
  transcribe(game, readTranscript(recorded), { adviser, saves: new SaveStore(game, memoryStorage()) });
