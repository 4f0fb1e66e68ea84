import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { Complaint } from "../core/complaint.ts";
import { reasonFor } from "../core/failures.ts";
import { printable } from "../core/words.ts";
import { TEMPLATES } from "../loader/template.ts";

const GAME = "a bundled game, a folder with a game.yaml, or one YAML or JSON file";

function positive(typed: string): number {
  if (!(Number(typed) > 0)) throw new InvalidArgumentError("It must be a number above 0.");
  return Number(typed);
}

function whole(typed: string): number {
  if (!/^\d{1,7}$/.test(typed) || Number(typed) === 0)
    throw new InvalidArgumentError("It must be a whole number from 1 to 9,999,999.");
  return Number(typed);
}

function port(typed: string): number {
  if (!/^\d+$/.test(typed) || Number(typed) > 65535)
    throw new InvalidArgumentError("It must be a whole number from 0 to 65535.");
  return Number(typed);
}

const collect = (typed: string, earlier: string[] = []): string[] => [...earlier, typed];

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
  .option("--set <name=value>", "one setting, by name", collect)
  .option("--restore <file>", "carry on from a save file, such as one from the browser")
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

program
  .command("simulate")
  .description("have bots play a game many times, to balance it")
  .argument("<game>", GAME)
  .option("--runs <count>", "runs for each build and bot (default: up to 100, until the win rate is clear)", whole)
  .option("--seed <seed>", "the same seed always gives the same report", "1")
  .option("--bots <names>", "which of skilled, greedy, naive and random to run, with commas")
  .option("--json", "print the report as JSON")
  .option("--html <file>", "write the report as one page, with charts")
  .option("--transcript <file>", "write one winning run")
  .action(async (game, options) => (await import("./simulate.ts")).simulateGame(game, options));

program
  .command("map")
  .description("show an author the whole of a game's world or dungeon")
  .argument("<game>", GAME)
  .argument("[settings...]", "the game's own settings, in order")
  .option("--seed <seed>", "which dungeon to show")
  .option("--set <name=value>", "one setting, by name", collect)
  .option("--json", "print the map as JSON")
  .option("--svg <file>", "draw the map")
  .action(async (game, settings, options) => (await import("./map.ts")).mapGame(game, settings, options));

const serving = (command: Command): Command =>
  command
    .option("--port <number>", "the port to serve on, or 0 for any", port)
    .option("--no-open", "only print the address");

serving(program.command("web"))
  .description("play in the browser")
  .argument("[game]", `${GAME}; with none, a gallery`)
  .action(async (game, options) => (await import("./web.ts")).web(game, options));

program
  .command("export")
  .description("write a game as one HTML file that works offline")
  .argument("<game>", GAME)
  .requiredOption("-o, --output <file>", "the file to write")
  .action(async (game, options) => (await import("./export.ts")).exportGame(game, options));

program
  .command("new")
  .description("start a game of your own")
  .argument("<folder>", "where to put it")
  .addOption(new Option("--kind <kind>", "what kind of game").choices(TEMPLATES).default("adventure"))
  .action(async (folder, options) => (await import("./new.ts")).newGame(folder, options));

serving(program.command("studio"))
  .description("write, play, prove and publish a game in the browser")
  .option("-o, --output <file>", "write the studio as one HTML file, and do not open it")
  .action(async (options) => (await import("./web.ts")).studio(options));

program
  .command("site")
  .description("write a static site with games, the studio and the manual")
  .argument("<folder>", "where to put it")
  .argument("[games...]", "the games to show (default: the bundled ones)")
  .action(async (folder, games) => (await import("./web.ts")).site(folder, games));

serving(program.command("dev"))
  .description("open a game's own files in the studio, which also follows any other editor")
  .argument("<game>", GAME)
  .action(async (game, options) => (await import("./dev.ts")).dev(game, options));

program
  .command("test")
  .description("replay a game's transcripts, and show what has changed")
  .argument("<game>", GAME)
  .option("--update", "accept the changes")
  .action(async (game, options) => (await import("./test.ts")).testGame(game, options));

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has gone, such as `head`, is no fault of ours.
  if (error.code === "EPIPE") process.exit();
  process.stderr.write(`Cannot write the output: ${reasonFor(error)}.\n`);
  process.exit(2);
});
// There is nowhere left to report this, and the work itself may still succeed.
process.stderr.on("error", () => {});

program.parseAsync().catch((error: Error) => {
  const isSaid = error instanceof CommanderError;
  const message =
    error instanceof Complaint ? error.message : `Questwright has hit a fault of its own: ${error.message}`;
  if (!isSaid) process.stderr.write(`${printable(message)}\n`);
  process.exitCode = isSaid && error.exitCode === 0 ? 0 : 2;
});
