import { grouped } from "../../core/collections.ts";
import { Dice, streamOf } from "../../core/random.ts";
import type { Valuation } from "../logic/formula.ts";
import type { Move } from "../model/model.ts";
import { isAlive, type Machine, movesOf, type Position, type Trail } from "./machine.ts";

const LONGEST_SPREE = 60;

/**
 * Looks for a dead end by playing part of the walkthrough and then behaving badly: wandering off, and there
 * dropping, locking or jumping at random. It goes on until it finds one or its budget runs out.
 */
export function hunt(
  machine: Machine,
  walkthrough: Move[],
  isLost: (position: Position) => boolean,
  risky: Set<Move["action"]>,
  seed: string,
): Move[] {
  const dice = new Dice(streamOf(seed, "hunt"));
  const along: Trail<Valuation>[] = [{ position: machine.start }];
  for (const move of walkthrough.slice(0, -1))
    along.push(machine.play(along.at(-1) as Trail<Valuation>, move) as Trail<Valuation>);

  for (let sprees = 0; ; sprees++) {
    let trail = dice.pick(along);
    // Short sprees come first, because they make short traps.
    for (let left = dice.between(1, Math.min(LONGEST_SPREE, 2 + (sprees >> 2))); left > 0; left--) {
      const options = [...machine.walks(trail)]
        .filter(isAlive)
        .flatMap((walk) => machine.options(walk.position).map((move) => ({ walk, move })));
      const kinds = grouped(options, ({ move }) => `${move.action?.verb} ${risky.has(move.action)}`);
      if (kinds.size === 0) break;
      const { walk, move } = dice.pick(dice.pick([...kinds.values()]));
      const next = machine.play(walk, move);
      if (isLost(next.position)) return movesOf(next);
      if (isAlive(next)) trail = next;
    }
  }
}
