import { derived, unique } from "../../core/collections.ts";
import type { Game } from "../../engine/game.ts";
import { PLAYER } from "../../rules/world/world.ts";
import { carried, type Need, reached, type Step, Steps } from "./steps.ts";

/** A step that takes thought, with the ones that it directly depends on. */
export interface Puzzle extends Pick<Step, "origin" | "kind"> {
  label: string;
  needs: Puzzle[];
}

const ancestorsOf: (puzzle: Puzzle) => Set<Puzzle> = derived(
  ({ needs }: Puzzle) => new Set(needs.flatMap((each) => [each, ...ancestorsOf(each)])),
);

/** Leaves out each puzzle that another of them depends on anyway. */
const direct = (puzzles: Puzzle[]): Puzzle[] =>
  unique(puzzles).filter((each) => !puzzles.some((other) => ancestorsOf(other).has(each)));

/** The puzzles that lead to a win, each after those that it needs. If none is found, it is all that can be reached. */
export function puzzlesIn(game: Game): Puzzle[] {
  const { start, things } = game.world;
  const atFirst = [reached(start), ...things.filter((thing) => thing.start === PLAYER).map(({ id }) => carried(id))];
  /** Each achievement, with the puzzles behind the first way to it that was found. */
  const behind = new Map(atFirst.map((each): [string, Puzzle[]] => [each, []]));
  const steps = new Set(new Steps(game).all());
  const possible = new Set([...atFirst, ...[...steps].flatMap(({ gives }) => gives)]);
  const puzzles: Puzzle[] = [];
  // What changes by itself, such as a level or a clock, is no puzzle.
  const isFree = (need: string): boolean =>
    need.startsWith("changed") && !need.includes(" to ") && !need.endsWith(".place") && !possible.has(need);
  const meet = (need: Need): Puzzle[] | undefined => {
    if (typeof need === "string") return isFree(need) ? [] : behind.get(need);
    const ways = ("all" in need ? need.all : need.any).map(meet);
    if ("any" in need) return ways.find((way) => way !== undefined);
    return ways.includes(undefined) ? undefined : (ways.flat() as Puzzle[]);
  };
  const take = (step: Step, needed: Puzzle[]): void => {
    const { label, kind, origin, gives } = step;
    const fresh = gives.filter((each) => !behind.has(each));
    const needs = direct(needed);
    const isNew = label !== undefined && (fresh.length > 0 || kind === "win");
    const twin = isNew
      ? puzzles.find(
          (each) =>
            each.origin === origin &&
            each.label === label &&
            each.kind === kind &&
            needs.every((need) => each.needs.includes(need)),
        )
      : undefined;
    const puzzle = twin ?? (isNew ? { label, kind, origin, needs } : undefined);
    if (puzzle && !twin) puzzles.push(puzzle);
    for (const each of fresh) behind.set(each, puzzle ? [puzzle] : needs);
    steps.delete(step);
  };
  // Steps that take no thought go first, so that nothing is credited to a puzzle which could be had without it.
  for (let size = -1; size !== steps.size; ) {
    size = steps.size;
    const ready = [...steps].flatMap((step) => {
      const needed = meet(step.need);
      return needed ? [[step, needed] as const] : [];
    });
    const easy = ready.filter(([{ label }]) => label === undefined);
    for (const [step, needed] of easy.length > 0 ? easy : ready) take(step, needed);
  }
  const wins = puzzles.filter(({ kind }) => kind === "win");
  return puzzles.filter((each) => wins.length === 0 || wins.some((win) => win === each || ancestorsOf(win).has(each)));
}
