import { complaintFrom } from "../core/complaint.ts";
import { randomTag } from "../core/tags.ts";
import { isUnplayed } from "../engine/state.ts";
import { completions } from "../language/completion.ts";
import { describeSurroundings } from "../language/narrator.ts";
import { note, type Passage, refusal } from "../language/passage.ts";
import { Autosave } from "../story/saves/autosave.ts";
import type { Moment } from "../story/saves/format.ts";
import { describeSave, isReadable, olderAutosaves, resumableIn, survey } from "../story/saves/listing.ts";
import type { SaveFile } from "../story/saves/storage.ts";
import type { Console } from "./console.ts";
import type { TerminalSession } from "./session.ts";

/** How a session begins: afresh, from its autosave, or by asking which if there is one. */
export type Beginning = "fresh" | "resume" | "ask";

// No save can have these names, which begin with a space.
const [NEW, LOAD] = [" new", " load"];

/** How play opens, and the save that it carries on from, if any. */
interface Opening {
  passages: Passage[];
  source?: SaveFile;
}

const MOST_LISTED = 20;

/** Plays at a real terminal, autosaving after every line. */
export async function playInteractive(session: TerminalSession, console: Console, beginning: Beginning): Promise<void> {
  const { story, saves } = session;
  const opening = await begin(session, console, beginning);
  if (opening === undefined) return;
  const autosave = new Autosave(story.game, saves.storage, randomTag);
  story.host.autosave = autosave;
  autosave.open(story, opening.source);
  console.show(session.open(opening.passages));
  console.complete = (typed) =>
    completions(story.game, story.state, story.commands(false), typed).map((word) => `${word} `);

  let toldOf = "";
  for (let typed = await console.ask(); typed !== undefined; typed = await console.ask()) {
    const { reply } = session.enter(typed, process.stdout.rows);
    autosave.update(story);
    if (autosave.fault !== "" && autosave.fault !== toldOf)
      reply.passages.push(refusal(`The game is not being autosaved, because ${autosave.fault}.`));
    toldOf = autosave.fault;
    console.show(reply.passages);
    if (reply.quit) break;
  }
  if (!isUnplayed(story.state) && story.state.status === "playing") {
    const saved = note("Your place is saved. Choose Continue next time.");
    console.show([autosave.write(story) ? saved : refusal(`Your place is not saved, because ${autosave.fault}.`)]);
  }
  autosave.close();
}

async function begin(session: TerminalSession, console: Console, beginning: Beginning): Promise<Opening | undefined> {
  const { story, saves: store } = session;
  if (beginning === "fresh") return { passages: story.opening() };
  const { saves, warnings } = survey(store.storage);
  if (warnings.length > 0) console.show(warnings.map((warning) => refusal(warning)));
  const resumable = resumableIn(saves, story.game.edition);
  const older = olderAutosaves(store.storage, saves);
  const loadable = saves
    .filter((save) => isReadable(save) && !older.includes(save))
    .map((save) => ({ label: save.name, detail: describeSave(save), value: save.name }));
  if (loadable.length === 0 && !story.game.campaign) return { passages: story.opening() };

  const banner = story.banner();
  const afresh = (): Opening => ({ passages: story.opening().slice(banner.length) });
  console.show(banner);
  const choices = [
    ...(resumable ? [{ label: "Continue", detail: describeSave(resumable), value: resumable.name }] : []),
    { label: "New game", detail: resumable && "your earlier game is kept", value: NEW },
    { label: "Load game", value: LOAD },
  ];
  const onlyNew = choices.filter(({ value }) => value === NEW);
  let name = beginning === "resume" ? resumable?.name : await console.choose(choices);
  while (name === LOAD) {
    if (loadable.length === 0) console.show([note("There are no saves yet.")]);
    name = await console.choose(loadable.length > 0 ? [...loadable.slice(0, MOST_LISTED), ...onlyNew] : choices);
  }
  if (name === undefined) return undefined;
  if (name === NEW) return afresh();
  let source: (Moment & SaveFile) | undefined;
  const fault = complaintFrom(() => (source = store.restore(name)));
  if (source) {
    story.resume(source);
    return { passages: [...story.goal(), ...describeSurroundings(story.game, story.state)], source };
  }
  console.show([refusal(`I can't continue, because ${fault}. The save has been left as it is.`)]);
  return (await console.choose(onlyNew)) ? afresh() : undefined;
}
