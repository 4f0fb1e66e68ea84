import { Complaint } from "../core/complaint.ts";
import { completions } from "../language/completion.ts";
import { describeSurroundings } from "../language/narrator.ts";
import { note, type Passage, refusal } from "../language/passage.ts";
import { resumableIn } from "../story/shelf.ts";
import type { Console } from "./console.ts";
import type { Sitting } from "./sitting.ts";

/** How a sitting begins: afresh, from its autosave, or by asking which if there is one. */
export type Beginning = "fresh" | "resume" | "ask";

/** Plays at a real terminal, autosaving after every line. */
export async function playInteractive(sitting: Sitting, console: Console, beginning: Beginning): Promise<void> {
  const { story, shelf } = sitting;
  const opening = await begin(sitting, console, beginning);
  if (opening === undefined) return;
  console.show(sitting.open(opening));
  console.complete = (typed) => completions(story.game, story.state, story.commands(), typed).map((word) => `${word} `);

  setTimeout(() => sitting.hints.prepare(), 300).unref();

  let lastFault = "";
  let saved = story.state;
  for (let typed = await console.ask(); typed !== undefined; typed = await console.ask()) {
    const { reply } = sitting.enter(typed);
    // Until something has happened there is nothing worth keeping, and Continue should still find the last run.
    if (story.state.turn > 0 || saved.turn > 0) {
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

function complaintFrom(action: () => void): string {
  try {
    action();
    return "";
  } catch (error) {
    if (error instanceof Complaint) return error.message;
    throw error;
  }
}

async function begin(
  { story, shelf }: Sitting,
  console: Console,
  beginning: Beginning,
): Promise<Passage[] | undefined> {
  const saves = beginning === "fresh" ? [] : shelf.list();
  const resumable = resumableIn(saves);
  for (const save of saves)
    if ("fault" in save) console.show([refusal(`The save “${save.name}” cannot be read, because ${save.fault}.`)]);
  if (resumable === undefined) return story.opening();

  const banner = story.banner();
  console.show(banner);
  const choices = [
    { label: "Continue", detail: resumable.summary, value: true },
    { label: "New game", detail: "your earlier game is kept", value: false },
  ];
  const resumes = beginning === "resume" || (await console.choose(choices));
  if (resumes === undefined) return undefined;
  if (!resumes) return story.opening().slice(banner.length);
  const fault = complaintFrom(() => story.resume(shelf.restore(resumable.name)));
  if (fault === "") return [...story.goal(), ...describeSurroundings(story.game, story.state)];
  console.show([refusal(`I can't continue, because ${fault}. The save has been left as it is.`)]);
  return (await console.choose(choices.slice(1))) === undefined ? undefined : story.opening().slice(banner.length);
}
