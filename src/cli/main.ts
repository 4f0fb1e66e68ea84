import { Command, CommanderError, InvalidArgumentError } from "commander";
import { version } from "../../package.json";
import { Complaint } from "../core/complaint.ts";
import { printable } from "../core/words.ts";

const GAME = "a bundled game, a folder with a game.yaml, or one YAML or JSON file";

function positive(typed: string): number {
  if (!(Number(typed) > 0)) throw new InvalidArgumentError("It must be a number above 0.");
  return Number(typed);
}

const program = new Command("questwright")
  .description("Play, write and prove text adventures, dungeons and RPGs.")
  .version(version)
  .exitOverride()
  .enablePositionalOptions();

program
  .command("menu", { isDefault: true, hidden: true })
  .option("--plain", "no colour or art, for screen readers")
  .allowExcessArguments()
  .action(async (options, { args: [unknown] }) => {
    if (unknown !== undefined)
      throw new Complaint(`There is no command "${unknown}". To play a game: questwright play GAME`);
    await (await import("./menu.ts")).menu(options);
  });

program
  .command("play")
  .description("play a game in the terminal")
  .argument("<game>", GAME)
  .argument("[settings...]", "the game's own settings, in order")
  .option("--seed <seed>", "the same seed and commands always give the same game")
  .option("--plain", "no colour or art, for screen readers")
  .option("--json", "one line of JSON at the start, and one for each line of input")
  .action(async (game, settings, options) => (await import("./play.ts")).play(game, settings, options));

program
  .command("check")
  .description("prove that a game can always still be won")
  .argument("<game>", GAME)
  .option("--time <seconds>", "give up after this long", positive, 60)
  .option("--json", "print the report as JSON")
  .action(async (game, options) => (await import("./check.ts")).checkGame(game, options));

// A reader that has gone, such as `head`, is no fault of ours.
process.stdout.on("error", () => process.exit());

program.parseAsync().catch((error: Error) => {
  const isSaid = error instanceof CommanderError;
  const message =
    error instanceof Complaint ? error.message : `Questwright has hit a fault of its own: ${error.message}`;
  if (!isSaid) process.stderr.write(`${printable(message)}\n`);
  process.exitCode = isSaid && error.exitCode === 0 ? 0 : 2;
});
