import { derived } from "../../core/collections.ts";
import { type Formula, TRUE } from "./formula.ts";
import { Kind, Outcome, type Program, type Statement } from "./program.ts";

/** A point of a program, which is passed if one of the points before it is, and its test then comes out as `truth`. */
export interface Point {
  after: Point[];
  when: Formula;
  truth: boolean;
  /** How many assignments are written before the test. */
  time: number;
  /** For an option of a chance: the chance, and which option. */
  luck?: [Statement, number];
}

/** A program as a control-flow graph. It has no loops, so each statement runs at most once, in the order written. */
export interface Flow {
  entry: Point;
  assignments: [Point, Statement][];
  /** The exits, marks and unsure statements. */
  others: [Point, Statement][];
  /** The points at which the program ends with the turn still going on. */
  ends: Point[];
}

export const flowOf = derived((program: Program): Flow => {
  const entry: Point = { after: [], when: TRUE, truth: true, time: 0 };
  const flow: Flow = { entry, assignments: [], others: [], ends: [] };
  const point = (after: Point[], when = TRUE, truth = true, luck?: Point["luck"]): Point => ({
    after,
    when,
    truth,
    time: flow.assignments.length,
    luck,
  });
  const split = (statement: Statement, from: Point): Point | undefined => {
    const { kind, when, yes, no } = statement;
    const noOption = (): Point => yes.reduce((at, option) => point([at], option.when, false), from);
    const starts: [Point, Program][] =
      kind === Kind.If
        ? [
            [point([from], when), yes],
            [point([from], when, false), no],
          ]
        : [
            ...yes.map((option, at): [Point, Program] => [
              point([from], option.when, true, [statement, at]),
              option.yes,
            ]),
            [noOption(), no],
          ];
    const exits = flow.others.length;
    const ends = starts.flatMap(([start, part]) => walk(part, start) ?? []);
    if (!flow.others.slice(exits).some(([, other]) => other.kind === Kind.Exit)) return from;
    return ends.length > 1 ? point(ends) : ends[0];
  };
  const walk = (part: Program, from: Point): Point | undefined => {
    let at: Point | undefined = from;
    for (const statement of part) {
      if (at === undefined) break;
      const { kind, value } = statement;
      if (kind === Kind.If || kind === Kind.Luck) at = split(statement, at);
      else (kind === Kind.Set ? flow.assignments : flow.others).push([at, statement]);
      if (kind === Kind.Exit && value === Outcome.Stopped) flow.ends.push(at as Point);
      if (kind === Kind.Exit) at = undefined;
    }
    return at;
  };
  const end = walk(program, entry);
  if (end) flow.ends.push(end);
  return flow;
});
