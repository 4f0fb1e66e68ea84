import { hash } from "../core/hash.ts";
import { wordsOf } from "../core/words.ts";
import type { Game, Wordings } from "../engine/game.ts";
import { Lexicon } from "../language/lexicon.ts";
import { clearedFact } from "../rules/caves/cave.ts";
import { ANY } from "../rules/world/script.ts";
import { compileCave } from "./caves.ts";
import type { Folder } from "./folder.ts";
import { compileIcon } from "./icons.ts";
import type { Parsed } from "./parts.ts";
import { readParts } from "./parts.ts";
import { Pictures } from "./pictures.ts";
import { entries, field, items } from "./positions.ts";
import { Problems } from "./problems.ts";
import { ID, Register } from "./register.ts";
import { compileRenamed } from "./renamed.ts";
import { compileCampaign, isIncidental } from "./rpg/campaign.ts";
import { declareCampaign } from "./rpg/sections.ts";
import type { RawPart } from "./schema/game.ts";
import { compileText } from "./texts.ts";
import { transcriptsIn } from "./transcripts.ts";
import { compileWorld } from "./world/world.ts";

/** What a compilation found on its way, which an editor can use even if it failed. */
export interface Findings {
  /** Kept from one compilation to the next, so that only the files that have changed are parsed. */
  parsed: Parsed;
  parts?: RawPart[];
  register?: Register;
}

/** Compiles a game's files, or throws a `BadGame` with every problem in them. */
export function compile(folder: Folder, findings?: Findings): Game {
  const problems = new Problems();
  const register = new Register(problems, new Pictures(folder, problems));
  const parts = readParts(folder, problems, findings?.parsed);
  if (findings) Object.assign(findings, { parts, register });
  const [main] = parts;
  const verbs = wordingsIn(register, parts, "verbs");
  const directions = wordingsIn(register, parts, "directions");
  const rawCaves = register.declareAll(
    parts.map(({ caves }) => caves),
    "cave",
  );
  const sections = declareCampaign(register, parts);
  const { world, finish } = compileWorld(register, new Lexicon({ verbs, directions }), parts, problems);
  const caves = rawCaves.map(({ key, entry }) => compileCave(register, key.value, entry.value));
  world.variables.push(...caves.map(({ id }) => ({ id: clearedFact(id), start: false })));
  const campaign = sections && compileCampaign(register, sections, world, caves);
  const game: Game = {
    id: main.id ?? main.title ?? "",
    ifid: main.ifid?.toUpperCase(),
    edition: hash(JSON.stringify(parts)).toString(36),
    title: main.title ?? "",
    author: main.author,
    tagline: main.tagline,
    release: main.release,
    blurb: main.blurb,
    about: compileText({ register }, field(main, "about")),
    cover: register.pictures.compile(main.cover),
    hints: main.hints === false ? false : undefined,
    art: main.art?.trimEnd(),
    icon: compileIcon(register, main),
    palette: main.palette && { ...main.palette },
    intro: compileText({ register }, field(main, "intro")),
    goal: compileText({ register }, field(main, "goal")),
    undo: main.undo ?? true,
    deathsAllowed: main.deaths === "allowed",
    verbs,
    directions,
    world,
    caves,
    campaign,
    transcripts: transcriptsIn(folder),
  };
  finish();
  if (campaign && !register.namesHero && isIncidental(campaign, world)) campaign.isIncidental = true;
  if (register.pictures.urls.size > 0) game.pictures = Object.fromEntries(register.pictures.urls);
  game.renamed = compileRenamed(register, parts, game);
  problems.throwIfAny();
  // Every game is then played in the form that an exported one has. V8 also compares the ids in that form far faster.
  return JSON.parse(JSON.stringify(game));
}

function wordingsIn(register: Register, parts: RawPart[], section: "verbs" | "directions"): Wordings[] {
  return parts
    .flatMap((part) => entries(part[section]))
    .map(({ key, entry }) => {
      if (!ID.test(key.value) || key.value === ANY)
        register.fault(key, `"${key.value}" cannot be an id. Use one word, and list its wordings.`);
      for (const wording of items(entry)) {
        if (wordsOf(wording.value).length === 0) register.fault(wording, "A wording needs a letter or a digit in it.");
      }
      return { id: key.value, words: [entry.value].flat() };
    });
}
