import { counted } from "../core/words.ts";
import { caveOf, type Game } from "../engine/game.ts";
import type { State } from "../engine/state.ts";
import type { GameEvent } from "../engine/step.ts";
import { heroContextIn, view } from "../engine/view.ts";
import type { HeroContext } from "../rules/rpg/campaign/hero-context.ts";
import { atlasOf } from "../rules/world/atlas.ts";
import { drawDelve } from "./caves/map.ts";
import { describeCell, describeHaul, describeSettings, narrateCave } from "./caves/narrator.ts";
import { note, type Passage, prose, toned } from "./passage.ts";
import type { Alias } from "./reading.ts";
import { narrateBattle } from "./rpg/battle-narrator.ts";
import { narrateHero, recordOf } from "./rpg/hero-narrator.ts";
import { narrateWorld } from "./world/narrator.ts";

/** Puts what happened in one step into words. `after` is the state that it led to. */
export function narrate(game: Game, events: GameEvent[], after: State, alias?: Alias): Passage[] {
  const atlas = atlasOf(game.world);
  const rpg = heroContextIn(game, after) as HeroContext;
  const passages: Passage[] = [];
  // Points and tips wait until the end, so that they do not break into the story.
  const asides: Passage[] = [];
  let move: Passage | undefined;
  for (const event of events) {
    if (event.type === "battle") {
      const told = narrateBattle(rpg, event, move);
      if (told.length > 0) move = told.at(-1)?.kind === "line" ? told.at(-1) : undefined;
      passages.push(...told);
    } else if (event.type === "cave") passages.push(...narrateCave(caveOf(game, event.cave), event, after.delve));
    else if (event.type === "hero") (event.what === "tip" ? asides : passages).push(...narrateHero(rpg, event));
    else (event.type === "scored" ? asides : passages).push(...narrateWorld(atlas, event, alias));
  }
  return asides.length > 0 ? [...passages, ...asides] : passages;
}

/** Where the player stands, told without running any rule. */
export function describeSurroundings(game: Game, state: State, isNew?: true): Passage[] {
  if (state.status !== "playing") return describeEnding(game, state);
  if (state.delve || state.battle || (state.hero && state.hero.making !== "done")) return [];
  return narrate(game, [{ type: "looked", scene: view(game, state).room, isNew }], state);
}

/** In a cave, each turn ends by telling the player where they are. */
export function describeCave(game: Game, { delve, status }: State): Passage[] {
  return delve && status === "playing" ? describeCell(caveOf(game, delve.cave), delve) : [];
}

export function describeScore(game: Game, state: State): Passage[] {
  const { score, maxScore, turn, hero } = view(game, state);
  const turns = counted(turn, "turn");
  const { delve } = state;
  if (delve && delve.errand === undefined) return describeHaul(caveOf(game, delve.cave), delve, turns);
  const points =
    maxScore > 0
      ? `You have scored ${score} of ${counted(maxScore, "point")}, in ${turns}.`
      : `You have taken ${turns}.`;
  return [prose(...(hero && !game.campaign?.isIncidental ? [recordOf(hero)] : []), points)];
}

export function describeOptions(game: Game, { delve, before, status }: State): Passage {
  const [more = ""] = [
    ...(delve ? ["ask for a `new` dungeon, "] : []),
    ...(before && status === "lost" ? ["`try again`, "] : []),
    ...(game.undo ? ["`undo`, "] : []),
  ];
  return note(`You can ${more}\`restore\`, \`restart\` or \`quit\`.`);
}

export function describeEnding(game: Game, state: State): Passage[] {
  const { status, delve, seed } = state;
  return [
    { kind: "ending", parts: [status === "won" ? toned("good", "You have won") : toned("bad", "You have lost")] },
    ...(delve ? drawDelve(caveOf(game, delve.cave), delve, true) : []),
    ...describeScore(game, state),
    ...(delve ? [describeSettings(delve, seed)] : []),
    describeOptions(game, state),
  ];
}
