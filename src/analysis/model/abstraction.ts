import { derived } from "../../core/collections.ts";
import type { Value } from "../../core/expression.ts";
import type { Game } from "../../engine/game.ts";
import type { Adventurer } from "../../rules/world/adventurer.ts";
import { Abstractor } from "./campaign/abstractor.ts";

/** A game as the prover sees it, with fights, shops and caves replaced by what can come of them. */
export interface Abstraction {
  game: Game;
  assumes: string[];
  /** A fact of the abstract game, in a real one. */
  read(adventurer: Adventurer, fact: string): Value;
}

export const abstractionOf = derived((game: Game): Abstraction => {
  if (game.campaign === undefined && game.caves.length === 0)
    return { game, assumes: [], read: (adventurer, name) => adventurer.read(name) };
  return new Abstractor(game).result();
});
