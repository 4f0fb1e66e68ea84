import { grouped } from "../../core/collections.ts";
import { capitalised, counted, withArticle } from "../../core/words.ts";
import type { Cave, CaveLine } from "../../rules/caves/cave.ts";
import { type CaveEvent, type CaveRefusal, type Delve, gemsIn, marksAt } from "../../rules/caves/delve.ts";
import { beside, WAYS, type Way, waysIn } from "../../rules/caves/grid.ts";
import { SETTINGS, settingWords } from "../../rules/caves/settings.ts";
import { cellView } from "../../rules/caves/view.ts";
import { heading, joined, line, type Part, type Passage, prose, refusal, type Tone, toned } from "../passage.ts";

/** Where the cave has several wordings of a line, `nth` picks among them. */
function caveLine({ monster, words }: Cave, which: CaveLine, nth = 0): string {
  const [one, the] = [withArticle(monster.name), `the ${monster.name}`];
  const plain: Record<CaveLine, string> = {
    faint: "There is a faint, foul smell.",
    strong: "The stench is overpowering.",
    miss: "The arrow clatters away into the dark.",
    wound: `Something howls. You have wounded ${one}.`,
    kill: `A howl is cut short. You have killed ${one}.`,
    eaten: `You walk straight into ${one}, and it is the stronger.`,
    escape: `A wounded ${monster.name} lunges at you, and misses.`,
    carcass: `${capitalised(the)} lies dead here.`,
    bump: "You walk into solid rock.",
    thief: "A thief, drawn by your blundering, picks your pocket.",
    thief_empty: "A thief, drawn by your blundering, finds nothing worth taking.",
    won: "You have found the way through.",
  };
  const wordings = [words[which] ?? plain[which]].flat();
  return wordings[nth % wordings.length] as string;
}

/** "2 rubies and a diamond". */
function gemList(cave: Cave, gems: string[]): Part[][] {
  return [...grouped(gems, (gem) => gem)].map(([name, { length }]) => {
    const plural = cave.gems.find((gem) => gem.name === name)?.plural;
    return [toned("gold", length === 1 ? withArticle(name) : counted(length, name, plural))];
  });
}

const holdings = (cave: Cave, delve: Delve): Passage =>
  line(
    "You have ",
    ...joined([
      [toned(delve.arrows < cave.monster.hits ? "bad" : "thing", counted(delve.arrows, "arrow"))],
      ...gemList(cave, gemsIn(delve.purse)),
    ]),
    ".",
  );

/** The exits, what lies here, the smell and the player's holdings. */
export function describeCell(cave: Cave, delve: Delve): Passage[] {
  const { kind, exits, smell, arrows, treasure, carcass, monster } = cellView(cave, delve, delve.at);
  const named = (ways: Way[]): Part[] => joined(ways.map((way) => [toned("exit", WAYS[way] as string)]));
  const untried = waysIn(exits).filter((way) => !marksAt(delve, beside(delve.dungeon, delve.at, way)).smell);
  const isNews = untried.length > 0 && untried.length < waysIn(exits).length;
  const lying = [...(arrows > 0 ? [[toned("thing", counted(arrows, "arrow"))]] : []), ...gemList(cave, treasure)];
  return [
    line(
      kind === "tunnel"
        ? "You are in a tunnel that runs "
        : `You are in a cave with ${waysIn(exits).length === 1 ? "one way out, " : "ways "}`,
      ...named(waysIn(exits)),
      ".",
      ...(isNews ? [" Untried: ", ...named(untried), "."] : []),
    ),
    ...(carcass ? [line(caveLine(cave, "carcass", delve.at))] : []),
    ...(monster
      ? [
          line(
            toned("bad", `${marksAt(delve, delve.at).hits ? "A wounded" : "An unhurt"} ${cave.monster.name} is here.`),
          ),
        ]
      : []),
    ...(lying.length > 0 ? [line("On the floor: ", ...joined(lying), ".")] : []),
    line(
      smell === "none"
        ? toned("faint", "The air is clean.")
        : toned(smell === "strong" ? "bad" : "gold", caveLine(cave, smell, delve.at)),
    ),
    holdings(cave, delve),
  ];
}

const REFUSALS: Record<CaveRefusal, (cave: Cave) => string> = {
  "no arrow here": () => "There is no arrow here.",
  "no treasure here": () => "There is no treasure here.",
  "no arrows": () => "You have no arrows left.",
  "out of range": ({ range }) => `An arrow flies from 1 to ${range} caves.`,
  "no way out": () => "The only way out is through. To stop playing, type `quit`.",
  "nowhere new": () => "You know of no other passage that is left to explore.",
  "not here": () => "You can't do that in here.",
};

/** `delve` is how things stand afterwards, if the player is still inside. */
export function narrateCave(cave: Cave, event: CaveEvent, delve: Delve | undefined): Passage[] {
  const { slain = 0, bumps = 0, arrows = 0 } = delve ?? {};
  const saying = (which: CaveLine, tone?: Tone): Passage => {
    const text = caveLine(cave, which, { miss: arrows, bump: bumps }[which as string] ?? slain);
    return prose(tone ? toned(tone, text) : text);
  };
  switch (event.what) {
    case "refused":
      return [refusal(REFUSALS[event.reason](cave))];
    case "entered":
      return [
        heading(cave.name),
        prose(
          "Move with `n`, `e`, `s` and `w`, or `run east` along a tunnel, and `shoot east 1` at what you smell. You can `leave` at any time.",
        ),
      ];
    case "shot":
      if (event.atWall) return [prose("There is no passage that way, and the arrow breaks on the rock.")];
      return [saying(event.result, event.result === "miss" ? undefined : "good")];
    case "arrow":
      return [prose(`You pick up an arrow. That makes ${arrows}.`)];
    case "gathered": {
      const quiver = event.arrows > 0 ? [[toned("thing", counted(event.arrows, "arrow"))]] : [];
      return [prose("On the way you pick up ", ...joined([...quiver, ...gemList(cave, event.gems)]), ".")];
    }
    case "looted":
      return [prose("You pick up ", ...joined(gemList(cave, event.gems)), ".")];
    case "bumped":
      return [saying("bump")];
    case "robbed":
      return event.gems.length === 0
        ? [saying("thief_empty")]
        : [prose(toned("bad", caveLine(cave, "thief")), " You lose ", ...joined(gemList(cave, event.gems)), ".")];
    case "escaped":
      return [saying("escape", "bad")];
    case "eaten":
      return [
        saying("eaten", "bad"),
        ...(delve ? [] : [prose("You come to your senses outside, with nothing to show for it.")]),
      ];
    case "reached":
      return [saying("won", "good")];
    case "left":
      return [prose("You find your way back out, leaving behind whatever you found.")];
    default:
      return [];
  }
}

export const describeSettings = ({ settings }: Delve, seed: string): Passage =>
  prose(
    ...joined(
      [
        ...settingWords(settings).map((word, i) => [`${SETTINGS[i]} `, toned("strong", word)]),
        ["seed ", toned("strong", seed)],
      ],
      ", ",
    ),
  );

export const describeHaul = (cave: Cave, delve: Delve, turns: string): Passage[] => [
  line(`In ${turns} you have slain ${counted(delve.slain, cave.monster.name, cave.monster.plural)}.`),
  holdings(cave, delve),
];
