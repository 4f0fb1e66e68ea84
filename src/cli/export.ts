import { missingIcons } from "../publishing/icons.ts";
import { gamePage } from "../publishing/pages.ts";
import { openGame } from "./games.ts";
import { writeOutput } from "./output-file.ts";

export async function exportGame(name: string, { output }: { output: string }): Promise<void> {
  const game = await openGame(name);
  for (const warning of missingIcons(game)) process.stderr.write(`${warning}\n`);
  if (game.id === game.title && game.ifid === undefined)
    process.stderr.write(
      `Saves are filed under the title, and games on one site share them. Give this one an "id" or an "ifid".\n`,
    );
  writeOutput(output, gamePage(game));
}
