import type { Command } from "../../engine/command.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { leadsFrom, offersIn } from "../../rules/rpg/campaign/leads.ts";
import type { Place } from "../../rules/rpg/campaign/places.ts";
import { flattened, isPlainWay, placesOf } from "../../rules/rpg/campaign/places.ts";
import type { Part, Passage } from "../passage.ts";
import { line, note, toned } from "../passage.ts";
import type { Reading } from "../reading.ts";
import { answer } from "../reading.ts";
import { bestNamed } from "../world/names.ts";
import { dotted } from "./wording.ts";
/** What the map says of a place, after its name. */
export function remarkOn({ status, lock, waiting }: Place): Part[] {
  if (status === "locked") return [toned("faint", lock || "locked")];
  return dotted([
    status === "here" && [toned("good", "you are here")],
    status === "new" && [toned("gold", "new")],
    waiting > 0 && [toned("faint", `${waiting} to do`)],
  ]);
}

/** A menu's choices have no compass directions, so its places are drawn as a tree. */
export function drawPlaces(rpg: HeroContext): Passage[] {
  const draw = (place: Place, stem: string, branch: string): Passage[] => {
    const name = toned(place.status === "locked" ? "faint" : "strong", place.name);
    const below = stem + ({ "├─ ": "│  ", "└─ ": "   " }[branch] ?? "");
    const remark = remarkOn(place);
    return [
      line(
        { text: stem + branch, tone: "faint", isDecor: true },
        name,
        ...(remark.length > 0 ? [" · ", ...remark] : []),
      ),
      ...place.beyond.flatMap((next) => draw(next, below, next === place.beyond.at(-1) ? "└─ " : "├─ ")),
    ];
  };
  return [...placesOf(rpg).flatMap((root) => draw(root, "", "")), note("`go to` any of these travels there.")];
}

/** Reads `go to the mill` as a journey, if the words name a place on the map. */
export function readJourney(rpg: HeroContext, words: string[]): Reading | undefined {
  const [, name] = /^(?:go|travel|walk|return|head)(?: back)? to (.+)$/.exec(words.join(" ")) ?? [];
  if (name === undefined) return undefined;
  const places = flattened(placesOf(rpg)).map((place) => ({ ...place, aka: rpg.adventurer.atlas.room(place.id).aka }));
  const exact = places.filter(({ id }) => `#${id}` === name);
  const [place, another] = exact.length > 0 ? exact : bestNamed(name.split(" "), places);
  if (place === undefined || another) return undefined;
  if (place.status === "here") return answer("You are there already.");
  const steps: Command[] = [];
  for (let from = leadsFrom(rpg, isPlainWay).find(({ room }) => room === place.id)?.from; from; { from } = from.lead)
    steps.unshift(from.by);
  if (steps.length > 0) return { kind: "journey", steps, to: place.id };
  const isOnMenu = offersIn(rpg, rpg.adventurer.room).some(({ choice }) => choice.to === place.id);
  return isOnMenu ? undefined : answer(place.lock || `You know no open way from here to ${place.name}.`);
}
