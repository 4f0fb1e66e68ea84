import { caveCommand } from "../../engine/command.ts";
import { caveOf, type Game } from "../../engine/game.ts";
import type { Command } from "../../engine/step.ts";
import { CarefulPlayer } from "../../rules/caves/careful.ts";
import { arrowsAt, type Delve, livesAt } from "../../rules/caves/delve.ts";
import { mazeOf } from "../../rules/caves/dungeon.ts";
import { shortestRoute } from "../../rules/caves/fairness.ts";
import { beside, WAYS, type Way, waysIn } from "../../rules/caves/grid.ts";
import { type CellView, cellView, explored } from "../../rules/caves/view.ts";
import type { Advice } from "./advice.ts";

const stepping = (way: Way | undefined): Command => caveCommand("go", { direction: WAYS[way ?? -1] });
const shooting = (way: Way): Command => caveCommand("shoot", { direction: WAYS[way], word: "1" });

/** The careful player's next move and the reason for it, from what the game has shown and nothing else. */
export class Caver {
  private known: { dungeon: Delve["dungeon"]; player: CarefulPlayer; turn: number } | undefined;

  constructor(private readonly game: Game) {}

  /** `turn` lets it carry on from the turn before, rather than read the whole map again. */
  advise(delve: Delve, turn: number): Advice {
    const cave = caveOf(this.game, delve.cave);
    const here = cellView(cave, delve, delve.at);
    const follows = this.known?.dungeon === delve.dungeon && this.known.turn === turn - 1;
    const player = follows && this.known ? this.known.player : new CarefulPlayer(delve.dungeon);
    this.known = { dungeon: delve.dungeon, player, turn };
    const cells = follows ? [here] : explored(cave, delve);
    for (const cell of cells) player.see(cell, cell.arrows > 0);
    for (const { cell, shots } of cells)
      for (const [way, shot] of shots.entries()) if (shot) player.noteShot(cell, way, shot);

    if (here.arrows > 0)
      return {
        command: caveCommand("pick", { word: "arrow" }),
        reason: "There is an arrow here, and every arrow counts.",
      };
    if (here.treasure.length > 0)
      return { command: caveCommand("pick", { word: "treasure" }), reason: "There is treasure here for the taking." };
    const plan = player.plan(delve.at);
    const [first] = plan?.route ?? [];
    const { name } = cave.monster;
    if (plan && (delve.arrows > 0 || plan.kind === "collect" || plan.kind === "explore")) {
      if (first !== undefined) {
        const goals = {
          collect: "to the arrows that you left",
          explore: "to a passage that is known to be safe",
          probe: "to the nearest passage that you can test",
          finish: `to finish off the wounded ${name}`,
        };
        return {
          command: stepping(first),
          reason: `Nothing is left to do here. Go back by a way that you know, ${goals[plan.kind]}.`,
        };
      }
      if (plan.kind === "explore")
        return { command: stepping(plan.way), reason: whySafe(player, here, plan.way, name) };
      const reason =
        plan.kind === "finish"
          ? `The ${name} that way is only wounded.`
          : "The smell is strong, and no new way is known to be safe. An arrow one cave ahead will show whether this one is.";
      return { command: shooting(plan.way), reason };
    }
    if (delve.errand !== undefined)
      return {
        command: caveCommand("leave"),
        reason: "You are out of arrows and of safe ways. The place will be stocked afresh when you come back.",
      };
    return {
      command: stepping(first ?? plan?.way ?? waysIn(here.exits)[0]),
      reason: "You are out of arrows, and no new way is known to be safe. All that is left is a gamble.",
    };
  }
}

function whySafe(player: CarefulPlayer, { cell, exits }: CellView, way: Way, monster: string): string {
  const count = waysIn(exits).length;
  const all = ["the passage is", "both passages are"][count - 1] ?? "every passage is";
  return {
    "no smell": `No smell here, so ${all} safe.`,
    "faint smell": `A faint smell means that the ${monster} is two steps off, so the first step is safe.`,
    shot: "Your arrow has shown that nothing lives in the first cave that way.",
    earlier: "The smell is strong, but what you smelt earlier shows that this way is clear.",
  }[player.reasonFor(cell, way)];
}

/** The next move of someone who holds the map, along the shortest route. */
export function withTheMap(game: Game, delve: Delve): Command {
  const { dungeon, at } = delve;
  const [way = 0] = shortestRoute(mazeOf(dungeon), dungeon.start, dungeon.end).slice(stepsTaken(delve));
  if (arrowsAt(delve, at) > 0) return caveCommand("pick", { word: "arrow" });
  return livesAt(caveOf(game, delve.cave), delve, beside(dungeon, at, way)) ? shooting(way) : stepping(way);
}

const stepsTaken = ({ dungeon, at }: Delve): number => shortestRoute(mazeOf(dungeon), dungeon.start, at).length;
