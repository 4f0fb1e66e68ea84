import { oracleFor } from "../../src/assist/hints/guide.ts";
import { Budget, ifAffordable, MILLION } from "../../src/prover/budget.ts";
import { isGoodPlan } from "../../src/prover/checker/boxes.ts";
import { forbiddenIn } from "../../src/prover/checker/checker.ts";
import { Invariants } from "../../src/prover/methods/invariants.ts";
import { RankSearch } from "../../src/prover/methods/rank.ts";
import { Reversal } from "../../src/prover/methods/reversal.ts";
import { Traps } from "../../src/prover/methods/traps.ts";
import { pointCube } from "../../src/prover/model/cube.ts";
import { guessRanking } from "../../src/prover/search/ranking-guess.ts";
import { unreachableFrom } from "../../src/prover/search/reachable.ts";
import { statesAlong } from "../../src/prover/search/route.ts";
import { Samples } from "../../src/prover/search/samples.ts";

function finished(task) {
  for (;;) {
    const { done, value } = task.next();
    if (done) return value;
  }
}

/** What each method makes of a game on its own, since `check` settles a small one by counting. Few walks leave invariants more to do. */
export function methodsOn(game, walks = 3) {
  const oracle = oracleFor(game, new Budget(Number.POSITIVE_INFINITY));
  const { machine, model, budget, relaxation } = oracle;
  const tried = (method) => ifAffordable(() => budget.within(20 * MILLION, method)) ?? false;
  const found = [];
  const traps = new Traps(oracle, (trap) => found.push(trap));
  const win = oracle.winFrom(model.start, 4 * MILLION);
  if (win === undefined) return { isRefuted: tried(() => traps.refute(model.start) && traps.confirms(model.start)) };
  const samples = new Samples(machine, model.start);
  samples.follow(oracle.learn(model.start, win));
  samples.wander(walks);
  const invariants = new Invariants(oracle, samples, unreachableFrom(relaxation, model.start));
  invariants.learnBasics(statesAlong(machine, model.start, win), walks * MILLION);
  invariants.learnMutexes(walks * MILLION);
  const reversal = tried(() =>
    finished(
      new Reversal(
        oracle,
        () => invariants,
        (steps) => traps.follow(steps),
      ).proves(),
    ),
  );
  const rank = tried(() => {
    const ranking = guessRanking(oracle, samples, win);
    for (const ending of forbiddenIn(model)) invariants.rulesOut(ending);
    return finished(new RankSearch(oracle, invariants, traps, ranking).run());
  });
  return {
    isWon: isGoodPlan(model, { order: [], ranks: [] }, pointCube(model.start), win, budget),
    reversal,
    rank,
    hasTrap: found.some(({ after }) => after && traps.confirms(after)),
  };
}
