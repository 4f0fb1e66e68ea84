import { randomTag } from "../core/tags.ts";
import { prose } from "../language/passage.ts";
import { describeSave, resumableIn, survey } from "../story/saves/listing.ts";
import { type Choice, Console } from "../terminal/console.ts";
import { type Beginning, playInteractive } from "../terminal/interactive.ts";
import { storageFor } from "../terminal/saves.ts";
import { TerminalSession } from "../terminal/session.ts";
import { bundledGames, openGame } from "./games.ts";

/** Offers the bundled games, and any that can be continued. With no terminal, it only lists them. */
export async function menu({ plain = false }: { plain?: boolean }): Promise<void> {
  const games = bundledGames();
  if (!process.stdout.isTTY || !process.stdin.isTTY) {
    const rows = games.map(
      ({ name, title, tagline }) => `  ${name.padEnd(12)}${title}${tagline ? `: ${tagline}` : ""}\n`,
    );
    process.stdout.write(`Questwright\n\n${rows.join("")}\nPlay one with: questwright play GAME\n`);
    return;
  }

  const choices: Choice<[string, Beginning]>[] = [
    ...games.flatMap((game): typeof choices => {
      const save = resumableIn(survey(storageFor(game)).saves, game.edition);
      return save
        ? [{ label: `Continue ${game.title}`, detail: describeSave(save), value: [game.name, "resume"] }]
        : [];
    }),
    ...games.map(({ name, title, tagline }): (typeof choices)[0] => ({
      label: title,
      detail: tagline,
      value: [name, "fresh"],
    })),
  ];
  const console = new Console(plain);
  try {
    console.show([{ kind: "title", parts: ["Questwright"] }, prose("Choose a game by its number.")]);
    const chosen = await console.choose(choices);
    if (chosen)
      await playInteractive(new TerminalSession(await openGame(chosen[0]), { seed: randomTag() }), console, chosen[1]);
  } finally {
    console.close();
  }
}
