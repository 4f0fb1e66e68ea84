// The names of properties that a page's script can do without. Shortening them takes about a fifteenth off it.
import { readdirSync, readFileSync } from "node:fs";

/** The files whose types are written in a game's parcel, a save or the browser's storage. */
const DATA =
  /^(?:core|story.(?:saves|history|setup)|engine.(?:game|state|command|record)|language.reading|web.(?:parcel|storage)|rules.world.(?:world|deeds|adventurer|record|saved-facts))/;
const SHAPES = /^(?:export )?(?:interface|type) .*?^(?=\S)(?!\})/gms;
const CLASSES = /^(?:export )?class .*?^\}/gms;

const textsIn = (folder, isWanted) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => /\.tsx?$/.test(path) && isWanted(path))
    .map((path) => readFileSync(`${folder}/${path}`, "utf8").replace(/\/\*\*.*?\*\/|\/\/ .*?$/gms, ""));
const found = (texts, pattern) =>
  texts.flatMap((text) => [...text.matchAll(pattern)].map((match) => match.findLast(Boolean)));

/** A name is kept if the platform has it, if a string holds it, or if it may be a key of data that is stored. */
export function privateNames() {
  const all = textsIn("src", (path) => !/^(?:loader|cli|check|terminal|publishing)|rpg|caves/.test(path));
  const platform = textsIn("node_modules/@typescript", (path) => /lib\.(?:dom|es)[\w.]*$/.test(path));
  const members = found(
    [...found(all, CLASSES), ...found(all, SHAPES)],
    /^ {2,4}(?:private |protected |readonly |get )*(\w{3,})\??(?:[(<:]| =)|(?:private|readonly) (\w{3,})/gm,
  );
  const stored = [
    ...found(
      textsIn("src", (path) => DATA.test(path)),
      SHAPES,
    ),
    ...textsIn("src", (path) => /record|saves.format/.test(path)),
  ];
  const kept = new Set([
    ...found(platform, /^\s*(?:readonly |get )?(\w+)\??[(<:]/gm),
    ...found(stored, /(\w+)\??[:,]/g),
    ...found(all, /"(\w+)"/g),
    // A verb's id is a key, and so is the name of an event's handler.
    ...found(all, /^ {2}(\w+): (?:\{|\[|"|idle)/gm),
    ...members.filter((name) => /^on[A-Z]/.test(name)),
  ]);
  return [...new Set(members)].filter((name) => !kept.has(name));
}
