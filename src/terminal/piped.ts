import { once } from "node:events";
import { LIMITS } from "../core/limits.ts";
import { layOut, type Passage } from "../language/passage.ts";
import type { Item } from "../rules/world/scene.ts";
import type { Story } from "../story/story.ts";
import { inWriting } from "../story/transcript.ts";
import type { TerminalSession } from "./session.ts";

/** Replies are written together, which is quicker, until they come to this many characters. */
const MOST_HELD_BACK = 1_000_000;

function idsIn(items: Item[], ids: string[] = []): string[] {
  for (const { id, count = 1, contents } of items) {
    for (let copy = 0; copy < count; copy++) ids.push(id);
    if (contents) idsIn(contents.items, ids);
  }
  return ids;
}

/** One line of the JSON protocol. */
function report(story: Story, passages: Passage[], suggestion?: string): string {
  const view = story.view();
  const { status, room, inventory } = view;
  const line = {
    text: layOut(passages),
    status,
    room: room.id,
    inventory: idsIn(inventory),
    commands: story.commands(),
    suggestion,
    view,
  };
  return `${JSON.stringify(line)}\n`;
}

/** Plays one command a line from standard input, answering each batch of lines as it arrives. */
export async function playPiped(session: TerminalSession, json: boolean): Promise<void> {
  const { story } = session;
  const opening = session.open(story.opening());
  process.stdout.write(json ? report(story, opening) : inWriting(opening));

  for await (const lines of batchesOfLines(process.stdin)) {
    let output = "";
    for (let at = 0; at < lines.length; at++) {
      const { reply, written } = session.enter(lines[at] as string);
      output += json ? report(story, reply.passages, reply.suggestion) : written;
      if (!reply.quit && at < lines.length - 1 && output.length < MOST_HELD_BACK) continue;
      if (!process.stdout.write(output)) await once(process.stdout, "drain");
      if (reply.quit) return;
      output = "";
    }
  }
}

/** Unlike `readline`, this holds no more of an endless line than it takes to refuse it. */
async function* batchesOfLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let unfinished = "";
  for await (const chunk of input) {
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split(/\r\n|\r(?!$)|\n/);
    unfinished = (lines.pop() as string).slice(0, LIMITS.line + 2);
    yield lines;
  }
  if (unfinished !== "") yield [unfinished.replace(/\r$/, "")];
}
