import { ROOM, type State } from "../model/formula.ts";
import { type Machine, NO_PICKS } from "../model/machine.ts";
import { pauseIn } from "../model/model.ts";
import type { Samples } from "./samples.ts";

const PROBES = 400;
/** A variable that changes by itself in this share of turns cannot be kept as it is. */
const RESTLESS_SHARE = 0.03;

/** How often each variable changes when a turn is let pass, and by how much in all. */
export function driftIn(
  machine: Machine,
  samples: Samples,
): { shares: number[]; drifts: number[]; isRestless: boolean[] } {
  const { variables, endOfTurn } = machine.model;
  const [shares, drifts] = [variables.map(() => 0), variables.map(() => 0)];
  const step = { move: pauseIn(machine.model), picks: NO_PICKS };
  const probes = step.move >= 0 && endOfTurn.length > 0 ? PROBES : 0;
  for (let probe = 0; probe < probes; probe++) {
    const state = samples.states[Math.floor((probe * samples.states.length) / PROBES)] as State;
    const next = machine.after(state, step);
    if (typeof next === "number") continue;
    for (const [variable, value] of next.entries()) {
      (shares[variable] as number) += Number(value !== state[variable]) / PROBES;
      (drifts[variable] as number) += Math.sign(value - (state[variable] as number));
    }
  }
  return { shares, drifts, isRestless: shares.map((share, variable) => share > RESTLESS_SHARE && variable !== ROOM) };
}
