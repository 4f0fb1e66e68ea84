// Writes the data that pages carry: icons, the manual, the format's schema and the games to start from.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { build } from "esbuild";
import { Marked } from "marked";
import svgpath from "svgpath";

const read = (path) => readFileSync(path, "utf8");

function icons() {
  const all = Object.entries(JSON.parse(read("node_modules/@iconify-json/game-icons/icons.json")).icons);
  // Whole units of a 256-unit square are as fine as an icon is ever shown, and much shorter to write.
  const simplified = (body) =>
    svgpath([...body.matchAll(/ d="([^"]+)"/g)].map(([, path]) => path).join(""))
      .abs()
      .scale(0.5)
      .round(0)
      .rel()
      .toString();
  return Object.fromEntries(all.map(([name, { body }]) => [name, simplified(body)]));
}

const CHAPTERS = "tutorial studio format living-world recipes caves rpg checking soundness playing library".split(" ");

function manual() {
  const markdown = new Marked({
    renderer: {
      heading({ tokens, depth, text }) {
        const id = text
          .toLowerCase()
          .replace(/[^\w\- ]/g, "")
          .replaceAll(" ", "-");
        return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      // Only the manual itself is published, so a link to anything else in the repository is left as words.
      link({ href, tokens }) {
        const [, name, anchor = ""] = /^(?:([\w-]+)\.md)?(#.*)?$/.exec(href) ?? [];
        const words = this.parser.parseInline(tokens);
        if (href.startsWith("https:")) return `<a href="${href}" target="_blank" rel="noreferrer">${words}</a>`;
        if (CHAPTERS.includes(name)) return `<a href="${name}.html${anchor}">${words}</a>`;
        return href.startsWith("#") ? `<a href="${href}">${words}</a>` : words;
      },
      image: () => "",
    },
  });
  return CHAPTERS.map((name) => {
    const source = read(`docs/${name}.md`);
    return { name, title: /^# (.*)/.exec(source)[1].replaceAll("`", ""), html: markdown.parse(source) };
  });
}

async function schema() {
  const entryPoints = ["src/loader/schema/json-schema.ts"];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: "esm", write: false });
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).jsonSchema();
}

function filesIn(folder) {
  const found = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  const paths = found.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path).replaceAll(sep, "/"), read(path)]));
}

const foldersIn = (root, names) => Object.fromEntries(names.map((name) => [name, filesIn(`${root}/${name}`)]));

export async function writeAssets() {
  const starters = {
    templates: foldersIn("templates", readdirSync("templates")),
    games: foldersIn("games", JSON.parse(read("games/index.json"))),
  };
  for (const [name, data] of Object.entries({ icons: icons(), manual: manual(), schema: await schema(), starters }))
    writeFileSync(`dist/web/${name}.json`, JSON.stringify(data));
}
