import { gamePage, warningsAbout } from "../publishing/pages.ts";
import { openGame } from "./games.ts";
import { writeOutput } from "./output-file.ts";

export async function exportGame(name: string, { output }: { output: string }): Promise<void> {
  const game = await openGame(name);
  for (const warning of warningsAbout(game)) process.stderr.write(`${warning}\n`);
  writeOutput(output, gamePage(game));
}
