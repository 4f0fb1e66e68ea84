import { wordsOf } from "../../core/words.ts";
import { RESERVED } from "../../loader/register.ts";
import { type Files, plain, type Source, spliced } from "../files/files.ts";
import type { Compiler, Definition } from "./compiler.ts";
import { insertion } from "./splicing.ts";

/** An exit to add on the map, to a room that may be new. */
export interface NewExit {
  from: Definition;
  direction: string;
  to: Definition | { name: string };
  /** The direction of the way back, if there is to be one. */
  back: string | undefined;
}

function idFor(name: string, isTaken: (id: string) => boolean): string {
  const stem =
    wordsOf(name.replace(/^(?:the|an?) /i, ""))
      .join("_")
      .replace(/[^\p{L}\p{N}_]/gu, "") || "room";
  let id = stem;
  for (let number = 2; isTaken(id); number++) id = `${stem}_${number}`;
  return id;
}

/** The files that change when an exit is added, with its room and its way back. */
export function withExit(compiler: Compiler, source: Source, { from, direction, to, back }: NewExit): Files {
  const { definitions = [] } = compiler.compile(source);
  const files: Files = new Map();
  const insert = (file: string, path: string[], value: unknown): void => {
    const saved = (files.get(file) ?? source.files.get(file)) as string;
    files.set(file, spliced(saved, [insertion(plain(saved), ["rooms", ...path], value)]));
  };
  const id =
    "id" in to ? to.id : idFor(to.name, (each) => RESERVED.has(each) || definitions.some((other) => other.id === each));
  insert(from.file, [from.id, "exits", direction], id);
  if ("name" in to)
    insert(from.file, [id], { name: to.name, description: "", ...(back && { exits: { [back]: from.id } }) });
  else if (back) insert(to.file, [id, "exits", back], from.id);
  return files;
}
