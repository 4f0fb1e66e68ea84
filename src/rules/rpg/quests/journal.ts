import { type Expression, holds } from "../../../core/expression.ts";
import { wordsOf } from "../../../core/words.ts";
import type { Adventurer } from "../../world/adventurer.ts";
import type { Origin } from "../../world/world.ts";
import { doneFact, takenFact } from "../campaign/tallies.ts";
import type { Named } from "../combat/rulebook.ts";

export interface Objective {
  text: string;
  met: Expression;
  /** For killing or bringing: what, the fact that counts it, and how many are wanted. */
  tally?: { of: string; fact: string; count: number };
  /** The rooms where it can be worked on. */
  rooms: string[];
}

/** Accepting a quest and handing it in are choices in its room. This is what the journal needs. */
export interface Quest extends Named {
  giver: string;
  room: string;
  objectives: Objective[];
  origin: Origin;
}

export interface JournalEntry {
  id: string;
  name: string;
  description?: string;
  giver: string;
  where: string;
  status: "active" | "ready" | "done";
  /** An objective's `where` is empty if its text already says. */
  objectives: { text: string; met: boolean; progress?: [number, number]; wants?: string; where: string[] }[];
}

const mentions = (text: string, place: string): boolean =>
  ` ${wordsOf(text).join(" ")} `.includes(` ${wordsOf(place).join(" ").replace(/^the /, "")} `);

export function journalOf(quests: Quest[], adventurer: Adventurer): JournalEntry[] {
  const nameOf = (room: string): string => adventurer.atlas.room(room).name;
  return quests
    .filter(({ id }) => adventurer.read(takenFact(id)))
    .map(({ id, name, description, giver, room, objectives }) => {
      const isDone = adventurer.read(doneFact(id)) === true;
      const listed = (isDone ? [] : objectives).map(({ text, met, tally, rooms }) => {
        const seen = rooms.filter((each) => adventurer.hasVisited(each));
        const progress =
          tally && ([Math.min(adventurer.read(tally.fact) as number, tally.count), tally.count] as [number, number]);
        const places = (seen.length > 0 ? seen : rooms).slice(0, 2).map(nameOf);
        return {
          text,
          met: holds(met, adventurer),
          progress,
          wants: tally?.of,
          where: places.every((place) => mentions(text, place)) ? [] : places,
        };
      });
      const progress = listed.every(({ met }) => met) ? "ready" : "active";
      return {
        id,
        name,
        description,
        giver,
        where: nameOf(room),
        status: isDone ? "done" : progress,
        objectives: listed,
      };
    });
}
