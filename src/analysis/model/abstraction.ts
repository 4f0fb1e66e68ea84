import { derived } from "../../core/collections.ts";
import type { Value } from "../../core/expression.ts";
import type { Game } from "../../engine/game.ts";
import type { State } from "../../engine/state.ts";
import { adventurerIn } from "../../engine/view.ts";
import type { Adventurer } from "../../rules/world/adventurer.ts";
import type { Valuation } from "../logic/formula.ts";
import { Abstractor } from "./campaign/abstractor.ts";
import type { Model } from "./model.ts";
import { STAGE } from "./variables.ts";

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

/** A real state, in the variables of a model of the game's abstraction. */
export function valuationOf(game: Game, { variables }: Model, state: State): Valuation {
  const { read } = abstractionOf(game);
  const adventurer = adventurerIn(game, state);
  return Int32Array.from(variables.all, ({ index, numbers, fact }) =>
    index === STAGE ? 0 : (numbers.get(read(adventurer, fact)) ?? 0),
  );
}
