// The licences that must travel with bundled code.
import { readdirSync, readFileSync } from "node:fs";

function licenceIn(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return readFileSync(`${folder}/${file}`, "utf8").replace(/\r/g, "").trim();
}

/** Our own licence, and that of each package in these outputs of esbuild's. */
export function noticesFor(outputs) {
  const inputs = outputs.flatMap((output) =>
    Object.keys(output.inputs).filter((path) => output.inputs[path].bytesInOutput > 0),
  );
  const folders = new Set(inputs.flatMap((path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const licences = [
    ["Questwright", licenceIn(".")],
    ...[...folders].sort().map((folder) => [folder.replace("node_modules/", ""), licenceIn(folder)]),
  ];
  // Terms that several share are given once, under all their copyright lines.
  const holders = new Map();
  for (const [name, text] of licences) {
    const unwrapped = text.replace(/(?<=\S)\n(?=\S)/g, " ");
    const at = Math.max(0, unwrapped.indexOf("Permission is hereby granted"));
    const terms = unwrapped.slice(at);
    holders.set(terms, `${holders.get(terms) ?? ""}${name}\n\n${unwrapped.slice(0, at)}`);
  }
  return `${[...holders].map(([terms, heads]) => heads + terms).join("\n\n\n")}\n`;
}
