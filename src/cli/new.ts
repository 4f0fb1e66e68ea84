import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { Complaint, explained } from "../core/complaint.ts";
import { printable } from "../core/words.ts";
import { load } from "../loader/files.ts";
import { isMainFile } from "../loader/folder.ts";
import { jsonSchema } from "../loader/schema/json-schema.ts";
import { titled } from "../loader/template.ts";
import { rehearse } from "../story/rehearsal.ts";
import { writeWhole } from "../terminal/disk.ts";
import { onDisk } from "../terminal/failures.ts";

const MADE = ["game.yaml", "questwright.schema.json", "transcripts"];

function copyTemplate(kind: string, folder: string): void {
  const present = existsSync(folder) ? readdirSync(folder).map((file) => file.toLowerCase()) : [];
  const taken = present.find(isMainFile) ?? MADE.find((file) => present.includes(file));
  if (taken) throw new Complaint(`it already has a ${taken}`);

  const template = (file: string): string =>
    readFileSync(new URL(`../templates/${kind}/${file}`, import.meta.url), "utf8");
  const write = (file: string, text: string): void => writeWhole(join(folder, file), text);
  try {
    write("game.yaml", titled(template("game.yaml"), basename(folder)));
    write("questwright.schema.json", `${JSON.stringify(jsonSchema())}\n`);
    write("transcripts/win.txt", rehearse(load(folder), template("transcripts/win.txt")).text);
  } catch (error) {
    // Half a game would be in the way of a second try.
    for (const file of MADE) rmSync(join(folder, file), { recursive: true, force: true });
    throw error;
  }
}

export function newGame(folder: string, { kind }: { kind: string }): void {
  explained(`Cannot start a game in "${folder}"`, () => onDisk(() => copyTemplate(kind, resolve(folder))));
  const path = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  process.stdout.write(
    printable(`Your game is in ${join(folder, "game.yaml")}. Next:

  questwright play ${path}     try it
  questwright dev ${path}      see it change as you edit
  questwright check ${path}    prove that it can be won
`),
  );
}
