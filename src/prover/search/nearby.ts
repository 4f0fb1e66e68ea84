import { BucketQueue } from "../../core/bucket-queue.ts";
import { ROOM, type State } from "../model/formula.ts";
import type { Machine, Step } from "../model/machine.ts";
import { Outcome } from "../model/program.ts";
import { stepsTo } from "./planner.ts";

interface Node {
  state: State;
  depth: number;
  before?: Node;
  step?: Step;
}

/** What each variable that has been disturbed adds to a state's distance, and what it adds that only a clock is new. */
const [DISTURBANCE, WAITING] = [6, 6];

/**
 * Looks for a short plan that disturbs little, such as going somewhere and picking something up. It is width-based search:
 * a state is kept only if some value in it has not yet been seen in that room.
 */
export function planNearby(
  machine: Machine,
  from: State,
  isGoal: (state: State) => boolean,
  restless: Set<number>,
  expansions: number,
): Step[] | undefined {
  const queue = new BucketQueue<Node>();
  const seen = new Set<number>();
  const rooms = machine.model.variables[ROOM]?.size as number;
  const isRestless = machine.model.variables.map((_, variable) => restless.has(variable));
  /** -1 if there is nothing new in the state. */
  const distanceOf = (state: State): number => {
    let [distance, novelty] = [0, 0];
    for (let variable = 0; variable < state.length; variable++) {
      if (state[variable] === from[variable] && variable !== ROOM) continue;
      const isNew =
        seen.size <
        seen.add(((state[variable] as number) * state.length + variable) * rooms + (state[ROOM] as number)).size;
      if (isNew) novelty |= isRestless[variable] ? 1 : 2;
      if (variable !== ROOM && !isRestless[variable]) distance += DISTURBANCE;
    }
    return novelty === 0 ? -1 : distance + (novelty === 1 ? WAITING : 0);
  };
  let found: Step[] | undefined;
  distanceOf(from);
  queue.push(0, { state: from, depth: 0 });
  for (let left = expansions; left > 0 && found === undefined && queue.size > 0; left--) {
    const node = queue.pop() as Node;
    for (const move of machine.candidates(node.state)) {
      const isOver = machine.outcomes(node.state, move, "must", (next, outcome, picks) => {
        if (outcome === Outcome.Won || (outcome === Outcome.Done && isGoal(next)))
          found = [...stepsTo(node), { move, picks }];
        const distance = outcome === Outcome.Done ? distanceOf(next) : -1;
        if (distance >= 0)
          queue.push(node.depth + distance, {
            state: next.slice(),
            depth: node.depth + 1,
            before: node,
            step: { move, picks },
          });
        return found !== undefined;
      });
      if (isOver) break;
    }
  }
  return found;
}
