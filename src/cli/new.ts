import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { Complaint, explained } from "../core/complaint.ts";
import { capitalised, printable } from "../core/words.ts";
import { load } from "../loader/load.ts";
import { jsonSchema } from "../loader/schema/json-schema.ts";
import { rehearse } from "../story/rehearsal.ts";
import { onDisk } from "../terminal/saves.ts";

/** Copies a starter game, under a title made from the folder's name so that its saves are its own. */
export function newGame(folder: string, { kind }: { kind: string }): void {
  const template = (file: string): string =>
    readFileSync(new URL(`../templates/${kind}/${file}`, import.meta.url), "utf8");
  const name = printable(basename(resolve(folder))).replace(/[-_\s]+/g, " ");
  const title = JSON.stringify(capitalised(name.trim()) || "Untitled");
  const write = (file: string, text: string): void => writeFileSync(join(folder, file), text, { flag: "wx" });

  explained(`Cannot start a game in "${folder}"`, () =>
    onDisk(folder, () => {
      const present = existsSync(folder) ? readdirSync(folder).map((file) => file.toLowerCase()) : [];
      const taken = ["game.yaml", "questwright.schema.json", "transcripts"].find((file) => present.includes(file));
      if (taken) throw new Complaint(`it already has a ${taken}`);
      mkdirSync(join(folder, "transcripts"), { recursive: true });
      write(
        "game.yaml",
        template("game.yaml").replace(/^title:.*/m, () => `title: ${title}`),
      );
      write("questwright.schema.json", `${JSON.stringify(jsonSchema())}\n`);
      write("transcripts/win.txt", rehearse(load(folder), template("transcripts/win.txt")).text);
    }),
  );
  const path = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  process.stdout.write(
    printable(`Your game is in ${join(folder, "game.yaml")}. Next:

  questwright play ${path}     try it
  questwright dev ${path}      see it change as you edit
  questwright check ${path}    prove that it can be won
`),
  );
}
