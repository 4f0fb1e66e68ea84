import { ROOM, type State } from "../model/formula.ts";
import type { Step } from "../model/machine.ts";
import { Outcome } from "../model/program.ts";
import { type Ranking, raisedBy } from "../model/ranking.ts";
import { FIRST_EFFORT } from "./ascent.ts";
import type { Oracle } from "./oracle.ts";
import { type Attempt, attempted, shortened, statesAlong } from "./route.ts";

/** How often a variable may get in the way before it is moved. */
const PATIENCE = 3;

/** Lowers the variables that a guessed ranking turns out to have put too high. `onChange` is told of each move. */
export class Revision {
  private readonly complaints = new Map<string, number>();

  constructor(
    private readonly oracle: Oracle,
    private readonly ranking: Ranking,
    private readonly onChange: () => void,
  ) {}

  /** If the way home has to spend something, such as a ticket, every plan would be needed once for each room. So that goes below the room. */
  clearsWayHome(state: State): boolean {
    const { machine, model, relaxation, planner } = this.oracle;
    const { order } = this.ranking;
    const home = model.start[ROOM] as number;
    const isMet = (next: State, outcome: Outcome): boolean => outcome === Outcome.Done && next[ROOM] === home;
    const estimate = (next: State) => relaxation.estimate(next, relaxation.nodeOf(ROOM, home));
    const way = planner.plan(state, { isMet, estimate }, FIRST_EFFORT / 3);
    if (way === undefined) return false;
    const isGood = ({ end, outcome }: Attempt): boolean => isMet(end, outcome);
    const short = shortened(machine, state, way, "must", isGood, FIRST_EFFORT / 10);
    const spent = raisedBy(this.ranking, attempted(machine, state, short, "must").end, state);
    return spent >= 0 && order.indexOf(spent) < order.indexOf(ROOM) && this.complains(spent, "below");
  }

  /** A tool that plans keep having to disturb and put back goes below whatever it is for. */
  noteTools(state: State, steps: Step[]): void {
    const { order, ranks } = this.ranking;
    const states = statesAlong(this.oracle.machine, state, steps);
    const end = states[steps.length];
    const pivot = end ? order.indexOf(raisedBy(this.ranking, state, end)) : -1;
    if (pivot < 0 || pivot >= order.indexOf(ROOM)) return;
    const rankIn = (each: State, variable: number): number => ranks[variable]?.[each[variable] as number] as number;
    for (const variable of order.slice(0, pivot))
      if (states.some((each) => rankIn(each, variable) < rankIn(state, variable))) this.complains(variable, "above");
  }

  /** After a few complaints, a variable is moved next to the room. */
  private complains(variable: number, side: "above" | "below"): boolean {
    const { order } = this.ranking;
    const count = 1 + (this.complaints.get(side + variable) ?? 0);
    this.complaints.set(side + variable, count);
    if (count !== PATIENCE) return false;
    order.splice(order.indexOf(variable), 1);
    order.splice(order.indexOf(ROOM) + Number(side === "below"), 0, variable);
    this.onChange();
    return true;
  }
}
