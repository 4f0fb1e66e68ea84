import { wordsOf } from "../../core/words.ts";
import { step } from "../../engine/step.ts";
import { adventurerIn } from "../../engine/view.ts";
import type { Action, Thing } from "../../rules/world/world.ts";
import { answer, type Reading } from "../reading.ts";
import { ARTICLES, NUMBERS } from "../vocabulary.ts";
import type { Context } from "./context.ts";
import { bestNamed, namesOf } from "./names.ts";
import { subjectOf } from "./subject.ts";

const MOST_WAITS = 100;
const MOST_WAITS_FOR_NEWS = 30;
const WAIT: Action = { verb: "wait", things: [] };

/** How many turns it is until someone named comes or goes, or the game says one of the words. Undefined if not soon, or not safely. */
function turnsUntil({ game, state, adventurer }: Context, words: string[], awaited?: Thing): number | undefined {
  for (let turns = 1, now = state; turns <= MOST_WAITS_FOR_NEWS; turns++) {
    const { state: next, events, refused } = step(game, now, WAIT);
    const after = adventurerIn(game, next);
    if (refused || next.status !== "playing" || next.battle) break;
    const hasCome = awaited
      ? after.ask("reach", [awaited.id]) !== adventurer.ask("reach", [awaited.id])
      : events.some((event) => event.type === "said" && wordsOf(event.text).some((word) => words.includes(word)));
    if (hasCome || after.room !== adventurer.room) return turns;
    now = next;
  }
  return undefined;
}

/** `wait 5`, `wait for five turns` and `wait until he goes`. */
export function waiting(context: Context, rest: string[]): Reading | undefined {
  const phrase = rest.join(" ").replace(/^for an? .*(?:moment|while|bit|minute|second|time|turn)$/, "1");
  const [, number = ""] = /^(?:for )?(\w+)(?: turns?| moves?| minutes?)?$/.exec(phrase) ?? [];
  const given = /^\d+$/.test(number) ? Number(number) : NUMBERS.indexOf(number);
  const isForNews = given < 0 && /^(?:until|till|for) /.test(phrase);
  if ((given < 1 && !isForNews) || context.adventurer.atlas.spokenVerbs.has("wait")) return undefined;
  if (given > MOST_WAITS) return answer(`You can wait at most ${MOST_WAITS} turns at a time.`);
  const words = rest.slice(1).filter((word) => word.length > 2 && !ARTICLES.has(word));
  const awaited = context.game.world.things.find(
    (thing) =>
      thing.traits.includes("character") && words.some((word) => namesOf(thing).nouns.has(word) || word === thing.id),
  );
  if (awaited && rest[0] === "for" && bestNamed(words, context.nouns.inReach).includes(awaited))
    return answer(`${subjectOf(awaited).The} ${subjectOf(awaited).is} here already.`);
  // In `wait until high tide`, any news of the tide is only second best.
  const count = isForNews
    ? (turnsUntil(context, words.slice(0, 1), awaited) ?? turnsUntil(context, words, awaited))
    : given;
  const aside = count ? undefined : "for one turn, as there is no telling how long that will be";
  return { kind: "commands", commands: Array<Action>(count ?? 1).fill(WAIT), aside };
}
