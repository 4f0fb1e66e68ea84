import { complaintFrom } from "../core/complaint.ts";
import { completions } from "../language/completion.ts";
import { describeSurroundings } from "../language/narrator.ts";
import { note, type Passage, refusal } from "../language/passage.ts";
import { resumableIn, survey } from "../story/shelf.ts";
import type { Console } from "./console.ts";
import type { Sitting } from "./sitting.ts";

/** How a sitting begins: afresh, from its autosave, or by asking which if there is one. */
export type Beginning = "fresh" | "resume" | "ask";

// No save can have these names, which begin with a space.
const [NEW, LOAD] = [" new", " load"];

/** Plays at a real terminal, autosaving after every line. */
export async function playInteractive(sitting: Sitting, console: Console, beginning: Beginning): Promise<void> {
  const { story, shelf } = sitting;
  const opening = await begin(sitting, console, beginning);
  if (opening === undefined) return;
  console.show(sitting.open(opening));
  console.complete = (typed) => completions(story.game, story.state, story.commands(), typed).map((word) => `${word} `);

  let lastFault = "";
  let saved = story.state;
  for (let typed = await console.ask(); typed !== undefined; typed = await console.ask()) {
    const { reply } = sitting.enter(typed);
    // Until something has happened there is nothing worth keeping, and Continue should still find the last run.
    if (story.history.moves.length > 0 || saved.turn > 0) {
      const fault = complaintFrom(() => shelf.autosave(story));
      if (fault !== "" && fault !== lastFault)
        reply.passages.push(refusal(`The game is not being autosaved, because ${fault}.`));
      lastFault = fault;
    }
    saved = story.state;
    console.show(reply.passages);
    if (reply.quit) break;
  }
  if (saved.turn > 0 && saved.status === "playing" && lastFault === "")
    console.show([note("Your place is saved. Choose Continue next time.")]);
}

async function begin(
  { story, shelf }: Sitting,
  console: Console,
  beginning: Beginning,
): Promise<Passage[] | undefined> {
  if (beginning === "fresh") return story.opening();
  const { saves, warnings } = survey(shelf.storage);
  if (warnings.length > 0) console.show(warnings.map((warning) => refusal(warning)));
  const resumable = resumableIn(saves);
  const loadable = saves.flatMap((save) =>
    "summary" in save ? [{ label: save.name, detail: save.summary, value: save.name }] : [],
  );
  if (loadable.length === 0 && !story.game.campaign) return story.opening();

  const banner = story.banner();
  const afresh = (): Passage[] => story.opening().slice(banner.length);
  console.show(banner);
  const choices = [
    ...(resumable ? [{ label: "Continue", detail: resumable.summary, value: resumable.name }] : []),
    { label: "New game", detail: resumable && "your earlier game is kept", value: NEW },
    { label: "Load game", value: LOAD },
  ];
  const onlyNew = choices.filter(({ value }) => value === NEW);
  let name = beginning === "resume" ? resumable?.name : await console.choose(choices);
  while (name === LOAD) {
    if (loadable.length === 0) console.show([note("There are no saves yet.")]);
    name = await console.choose(loadable.length > 0 ? [...loadable.slice(0, 20), ...onlyNew] : choices);
  }
  if (name === undefined) return undefined;
  if (name === NEW) return afresh();
  const fault = complaintFrom(() => story.resume(shelf.restore(name)));
  if (fault === "") return [...story.goal(), ...describeSurroundings(story.game, story.state)];
  console.show([refusal(`I can't continue, because ${fault}. The save has been left as it is.`)]);
  return (await console.choose(onlyNew)) ? afresh() : undefined;
}
