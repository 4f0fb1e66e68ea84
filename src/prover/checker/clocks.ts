import { entry } from "../../core/collections.ts";
import { addSupport, type State } from "../model/formula.ts";
import type { Machine } from "../model/machine.ts";
import { type Model, type Move, pauseIn } from "../model/model.ts";
import { Kind, type Program, statement, statementsIn, writtenIn } from "../model/program.ts";
import { StateTable } from "../model/state-table.ts";

const MOST_PHASES = 2000;

/** A model in which time stands still, and the player sets the clocks at will. */
export interface Timeless {
  model: Model;
  clocks: Set<number>;
  /** The moves from this one on set the clocks. */
  firstJump: number;
}

/** Each state that waiting leads to, if waiting also leads from each of them back to the start. */
function phasesOf(machine: Machine, pause: number): State[] | undefined {
  const phases = new StateTable(machine.model.start.length);
  const sources = new Map<number, number[]>();
  phases.add(machine.model.start);
  for (let from = 0; from < phases.size && from < MOST_PHASES; from++)
    machine.outcomes(
      phases.at(from).slice(),
      pause,
      "may",
      (next) => entry(sources, phases.add(next), () => []).push(from) < 0,
    );
  const returning = new Set([0]);
  for (const phase of returning) for (const source of sources.get(phase) ?? []) returning.add(source);
  return returning.size === phases.size ? [...returning].map((phase) => phases.at(phase)) : undefined;
}

/**
 * If the end of a turn only drives clocks that come round again, and that nothing else affects, then a player can wait for any
 * of their phases at no cost. Otherwise the model is given back as it is.
 */
export function timeless(machine: Machine): Timeless {
  const { model } = machine;
  const { moves, endOfTurn } = model;
  const clocks = new Set(writtenIn(endOfTurn));
  const isInner = ({ kind, when, from, table }: Program[0]): boolean =>
    kind !== Kind.Exit &&
    kind !== Kind.Unsure &&
    table?.least === table?.most &&
    [...addSupport(when, new Set(from < 0 ? [] : [from]))].every((read) => clocks.has(read));
  const isAutonomous =
    statementsIn(endOfTurn).every(isInner) &&
    !moves.some(({ program }) => writtenIn(program).some((each) => clocks.has(each)));
  const phases = isAutonomous && pauseIn(model) >= 0 ? phasesOf(machine, pauseIn(model)) : undefined;
  if (phases === undefined) return { model, clocks: new Set(), firstJump: moves.length };
  const jumps = phases.map(
    (phase): Move => ({
      ...(moves[pauseIn(model)] as Move),
      program: [...clocks].map((variable) => statement(Kind.Set, { variable, value: phase[variable] })),
    }),
  );
  return { model: { ...model, endOfTurn: [], moves: [...moves, ...jumps] }, clocks, firstJump: moves.length };
}
