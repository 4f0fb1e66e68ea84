import { line, type Passage, wordsIn } from "../language/passage.ts";
import { abridged } from "../language/rpg/compact-menu.ts";
import type { Reply, Story } from "./story.ts";

/** A reply followed by its prompt. A menu that is named after the room just described needs no heading of its own. */
export function withPrompt(story: Story, { passages, before, quit }: Omit<Reply, "events">, rows?: number): Passage[] {
  if (quit) return passages;
  const prompt = story.prompt(before, passages, rows);
  if (prompt.length === 0) return passages.length > 0 ? passages : [line("Done.")];
  const described = passages.findLast(({ kind }) => kind === "heading");
  const repeated = described
    ? prompt.findIndex((each) => each.kind === "heading" && wordsIn(each) === wordsIn(described))
    : -1;
  const apart = prompt.map((each, i) =>
    i === 0 || (repeated >= 0 && i === repeated + 1) ? { ...each, isApart: true } : each,
  );
  const told =
    story.game.campaign && story.state.battle && before?.battle ? abridged(passages, prompt, rows) : passages;
  return [...told, ...apart.filter((_, i) => i !== repeated)];
}
