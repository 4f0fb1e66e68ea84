import { Complaint } from "../../core/complaint.ts";
import { isGameFile, isMainFile } from "../../loader/folder.ts";
import { Allowance } from "./allowance.ts";
import { contentIn, type Files, type Source } from "./files.ts";

const isYaml = (path: string): boolean => /\.(?:ya?ml|json)$/i.test(path);
const depthOf = (path: string): number => path.split("/").length;
const nameOf = (path: string): string => path.replace(/.*\//, "");

/** The file that is the game: the one called `game`, or else the one with a `format`, or else the only one. */
export function mainIn(files: Files): string {
  const all = [...files.keys()].filter(isYaml).sort((a, b) => depthOf(a) - depthOf(b) || a.localeCompare(b));
  const hasFormat = (path: string): boolean => /^(?:\ufeff?|\s*\{?\s*")format"?\s*:/m.test(String(files.get(path)));
  const kinds = [
    all.filter((path) => nameOf(path) === "game.yaml"),
    all.filter((path) => isMainFile(nameOf(path))),
    all.filter(hasFormat),
    all,
  ];
  const likeliest = kinds.find(({ length }) => length > 0) ?? [];
  const [main, rival] = likeliest.filter((path) => depthOf(path) === depthOf(likeliest[0] as string));
  if (main === undefined) throw new Complaint("it has no game.yaml, nor any other YAML or JSON file");
  if (rival) throw new Complaint(`it is not clear whether the game is "${main}" or "${rival}". Open one of them alone`);
  return main;
}

/** The files that an author has picked or dropped, with any zip opened. */
export async function gathered(picked: File[]): Promise<Files> {
  const files: Files = new Map();
  const allowance = new Allowance();
  for (const file of picked) {
    const path = (file.webkitRelativePath || file.name).normalize();
    if (picked.length === 1 && /\.zip$/i.test(path)) return (await import("./zip.ts")).unzipped(file);
    if (!isGameFile(path)) continue;
    allowance.spend(file.size);
    files.set(path, await contentIn(file));
  }
  return files;
}

/** The game among some files, without the folders that it is wrapped in. */
export function sourceIn(files: Files): Source {
  const main = mainIn(files);
  const root = main.slice(0, -nameOf(main).length);
  const within = [...files].filter(([path]) => path.startsWith(root));
  return { main: nameOf(main), files: new Map(within.map(([path, content]) => [path.slice(root.length), content])) };
}
