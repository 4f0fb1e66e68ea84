import { best } from "../../core/collections.ts";
import { MILLION } from "../budget.ts";
import { contains } from "../model/cube.ts";
import { ROOM } from "../model/formula.ts";
import type { Step } from "../model/machine.ts";
import { Kind, Outcome, statementsIn, writtenIn } from "../model/program.ts";
import type { Oracle } from "../search/oracle.ts";
import { estimatorFor } from "../search/probing.ts";
import { Regression } from "../search/regression.ts";
import { attempted, plainly, waiting } from "../search/route.ts";
import type { Trap, Traps } from "./traps.ts";

const EFFORT = MILLION;
/** How many steps in a row may be only a way to pass the time. */
const LONGEST_STROLL = 6;

/**
 * The same trap, as it is easiest to read. One that was found by wandering keeps whatever it did to pass the time, since
 * leaving that out would put it out of step with a patrol or a timer.
 */
export function plainest(oracle: Oracle, traps: Traps, trap: Trap): Trap {
  const { machine, model, budget } = oracle;
  const last = trap.steps.at(-1) as Step;
  const kind = traps.kindAt(trap.before, last);
  const isSame = (steps: Step[]): boolean => {
    const attempt = attempted(machine, model.start, steps, "may");
    return (
      attempt.steps.length === steps.length && traps.isSprung(attempt) && traps.kindAt(attempt.before, last) === kind
    );
  };
  let steps = trap.steps;
  const planned = replanned(oracle, traps, trap);
  const fresh = planned && isSame(planned) ? traps.short(planned) : steps;
  if (fresh.length < steps.length && isSame(fresh)) steps = fresh;

  const [pause] = waiting(model, model.endOfTurn.length > 0 ? 1 : 0);
  if (pause) steps = budget.within(EFFORT, () => withWaits(steps, pause, isSame)) ?? steps;
  const short = steps === trap.steps ? steps : traps.short(steps);
  if (isSame(short)) steps = short;
  if (pause) steps = stayingPut(oracle, traps, steps, pause) ?? steps;
  if (steps === trap.steps) return trap;

  const { before, end } = attempted(machine, model.start, steps, "may");
  // The game may have been lost on the new way there.
  if (trap.isFatal && !oracle.winFrom(before, 2 * EFFORT)) return trap;
  return { ...trap, steps: plainly(machine, model.start, steps), before, after: trap.after && end };
}

/** Waits in place of whatever only passes the time, and as seldom as will do. */
function withWaits(given: Step[], pause: Step, isSame: (steps: Step[]) => boolean): Step[] {
  let steps = given;
  for (let first = 0; first < steps.length - 1; first++)
    for (let past = first + 1; past < Math.min(steps.length, first + LONGEST_STROLL + 1); past++) {
      const idle = [...steps].fill(pause, first, past);
      if (steps[past - 1]?.move !== pause.move && isSame(idle)) steps = idle;
    }
  // Waits here and there may add up to a whole round of a patrol.
  const waits = [...steps.keys()].filter((at) => steps[at]?.move === pause.move && at < steps.length - 1);
  const fewer = waits.toReversed().map((upTo) => steps.filter(({ move }, at) => at > upTo || move !== pause.move));
  return fewer.find(isSame) ?? steps;
}

/** Where the end of a turn springs a trap, as when a patrol comes by, it may be quicker to let it come than to walk to meet it. */
function stayingPut({ machine, model }: Oracle, traps: Traps, steps: Step[], pause: Step): Step[] | undefined {
  const isIdle = ({ move }: Step): boolean =>
    move === pause.move || writtenIn(model.moves[move]?.program ?? []).includes(ROOM);
  const dailyRulesIn = (way: Step[]): string =>
    machine
      .trace(attempted(machine, model.start, way, "may").before, way.at(-1) as Step)
      .flatMap(({ statement }) =>
        statement.kind === Kind.Mark && statementsIn(model.endOfTurn).includes(statement) ? statement.value : [],
      )
      .join();
  if (!isIdle(steps.at(-1) as Step)) return undefined;
  const wanted = dailyRulesIn(steps);
  const ways = [...steps.keys()].slice(-2 * LONGEST_STROLL).map((from) => {
    const work = steps.filter((step, at) => at < from || !isIdle(step));
    const padded = [...work, ...waiting(model, steps.length - work.length)];
    return traps.untilDead(attempted(machine, model.start, padded, "may").steps);
  });
  const quicker = ways.filter((way) => way.length > 0 && way.length < steps.length && dailyRulesIn(way) === wanted);
  return best(quicker, ({ length }) => -length);
}

/** A plan from the start to any state in which the trap's last step does the same harm. */
function replanned(oracle: Oracle, traps: Traps, { steps, before, after }: Trap): Step[] | undefined {
  const last = steps.slice(-1);
  const brink = new Regression(oracle.machine).towards(before, last, after ? traps.deadCubeAround(after) : []);
  const plan = oracle.planner.plan(
    oracle.model.start,
    {
      estimate: estimatorFor(oracle, brink),
      isMet: (state, outcome) => outcome === Outcome.Done && contains(brink, state) && !traps.isDead(state),
    },
    EFFORT,
  );
  return plan && [...plan, ...last];
}
