import { expect, test } from "vitest";
import { Dice, streamOf } from "../../src/core/random.ts";
import { Budget } from "../../src/prover/budget.ts";
import { Solver } from "../../src/prover/checker/solver.ts";

const VARIABLES = 12;

test("the solver agrees with a truth table as clauses are added, under any assumptions", () => {
  const answers = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const dice = new Dice(streamOf(`${seed}`, "clauses"));
    const solver = new Solver(new Budget(60));
    const literals = Array.from({ length: VARIABLES }, () => solver.fresh()).flatMap((each) => [each, each + 1]);
    const some = (count) => Array.from({ length: count }, () => dice.pick(literals));
    const holdsIn = (row) => (literal) => ((row >> ((literal >> 1) - 1)) & 1) !== (literal & 1);
    let rows = [...Array(2 ** VARIABLES).keys()];
    const clauses = [];
    while (rows.length > 0) {
      const [clause, assumed] = [some(dice.between(3, 4)), some(dice.between(0, 3))];
      clauses.push(clause);
      solver.add(clause);
      rows = rows.filter((row) => clause.some(holdsIn(row)));
      const isSolved = solver.solve(assumed);
      answers.add(isSolved);
      expect(isSolved).toBe(rows.some((row) => assumed.every(holdsIn(row))));
      const isMet = (each) => each.some((literal) => solver.holds(literal));
      if (isSolved) expect([...clauses, ...assumed.map((literal) => [literal])].every(isMet)).toBe(true);
    }
  }
  expect(answers.size).toBe(2);
});

test("a question hard enough that learnt clauses are forgotten is answered rightly, and so is the next", () => {
  const solver = new Solver(new Budget(600));
  const pigeons = Array.from({ length: 9 }, () => Array.from({ length: 9 }, () => solver.fresh()));
  for (const [at, holes] of pigeons.entries()) {
    solver.add(holes);
    for (const other of pigeons.slice(0, at))
      for (const [hole, own] of holes.entries()) solver.add([own + 1, other[hole] + 1]);
  }
  const lastHoleShut = pigeons.map((holes) => holes.at(-1) + 1);
  expect(solver.solve(lastHoleShut, pigeons.flat())).toBe(false);
  expect(solver.solve()).toBe(true);
  const taken = pigeons.map((holes) => holes.findIndex((each) => solver.holds(each)));
  expect(taken.sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
});
