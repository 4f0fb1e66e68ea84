import { type Atom, admits, FALSE, type Formula, TRUE } from "../logic/formula.ts";
import { effectOf, type Model, type Move } from "./model.ts";

/** For each variable that is not followed, what is known of it: an atom, or just `TRUE`. */
export type Givens = Map<number, Formula>;

/**
 * The game as it looks to a player who makes sure of the givens, and follows only the other variables.
 *
 * Whatever could have happened earlier, with any values of the variables that are not followed, is an unsure move.
 * What can be done for certain while the givens hold, and keeps them, is a sure one. So if sure moves reach the goal
 * from wherever any moves lead, then the real game reaches it from every reachable state in which the givens hold.
 */
export function outlookOn(model: Model, givens: Givens, goal: Formula): Model {
  const { logic } = model.variables;
  const atBest = (atom: Atom): Formula => (givens.has(atom.variable) ? TRUE : atom);
  const atWorst = (atom: Atom): Formula => {
    const given = givens.get(atom.variable);
    return given === undefined ? atom : logic.and(given, atom) === given ? TRUE : FALSE;
  };
  const keepsGiven = ([variable, value]: [number, number]): boolean => {
    const given = givens.get(variable) ?? TRUE;
    return given.of !== undefined || admits(given, value);
  };
  const [best, worst] = [new Map<Formula, Formula>(), new Map<Formula, Formula>()];
  const moves = new Map<string, Move>();
  const add = (move: Move): void => {
    const key = `${move.room} ${move.guard.id} ${effectOf(move)}`;
    if (move.guard !== FALSE && (!moves.has(key) || !move.isUnsure)) moves.set(key, move);
  };
  for (const move of model.moves) {
    const sets = new Map([...move.sets].filter(([variable]) => !givens.has(variable)));
    if (sets.size === 0 && !move.ends) continue;
    add({ ...move, sets, guard: logic.rewrite(move.guard, atBest, best), isUnsure: true });
    if ([...move.sets].every(keepsGiven)) add({ ...move, sets, guard: logic.rewrite(move.guard, atWorst, worst) });
  }
  add({ guard: logic.rewrite(goal, atWorst), sets: new Map(), ends: "won", stage: 0, traces: [] });
  return { ...model, moves: [...moves.values()] };
}
