import { complaintFrom } from "../core/complaint.ts";
import { commandsIn } from "../core/transcript-file.ts";
import type { Game } from "../engine/game.ts";
import type { Folder } from "./folder.ts";

const MOST = { files: 12, commands: 5000 };

/** The commands in a game's transcripts. They only help the search, so one that cannot be read is passed over: `test` reports it. */
export function transcriptsIn(folder: Folder): Game["transcripts"] {
  const isWin = (path: string): number => Number(/win|walk|solu/i.test(path));
  const found: NonNullable<Game["transcripts"]> = [];
  for (const path of folder.transcripts
    .toSorted()
    .sort((a, b) => isWin(b) - isWin(a))
    .slice(0, MOST.files))
    complaintFrom(() => found.push(commandsIn(folder.read(path))));
  const usable = found.filter(({ commands }) => commands.length > 0 && commands.length <= MOST.commands);
  return usable.length > 0 ? usable : undefined;
}
