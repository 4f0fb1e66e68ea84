/** A recorded play, or a walkthrough: each line that starts with "> " is a command. */
export interface Transcript {
  seed: string;
  settings: string[];
  commands: string[];
  /** The saves that were restored from outside it, each with the number of commands before it. */
  saves?: { name: string; text: string; after: number }[];
}

/** An editor may have trimmed the space from an empty command. */
const COMMAND = /^>(?: |$)/;
const SAVE = /^save "(.*?)": (\{.*\})\s*$/s;

export function readTranscript(text: string): Transcript {
  const lines = text.replaceAll("\u00a0", " ").split(/\r\n?|\n/);
  const first = lines.findIndex((line) => COMMAND.test(line));
  const header = (name: string): string =>
    (first < 0 ? lines : lines.slice(0, first))
      .map((line) => new RegExp(`^[#\\s]*${name}\\s*:(.*)`, "i").exec(line)?.[1])
      .find((value) => value !== undefined)
      ?.trim() ?? "";
  const commands: string[] = [];
  const saves: Transcript["saves"] = [];
  for (const line of lines) {
    const [, name, text] = SAVE.exec(line) ?? [];
    if (name && text) saves.push({ name, text, after: commands.length });
    else if (COMMAND.test(line)) commands.push(line.slice(2).trim());
  }
  return {
    seed: header("seed"),
    settings: header("settings").match(/\S+/g) ?? [],
    commands,
    saves,
  };
}

/** The commands of a transcript, or of a bare list with one to a line. */
export function commandsIn(text: string): Pick<Transcript, "seed" | "commands"> {
  const { seed, commands } = readTranscript(text);
  const bare = (): string[] =>
    text
      .split(/\r\n?|\n/)
      .map((line) => line.trim())
      .filter((line) => !/^(?:#|seed\s*:|$)/i.test(line));
  return { seed, commands: commands.length > 0 ? commands : bare() };
}
