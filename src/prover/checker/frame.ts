import { entry } from "../../core/collections.ts";
import { type Formula, Op, ROOM, TRUE } from "../model/formula.ts";
import { preimageOf, type Table } from "../model/program.ts";
import { includes, membersOf, only, type Values } from "../model/values.ts";
import type { Encoding } from "./encoding.ts";
import { type Literal, NO, negated, YES } from "./solver.ts";

/** A value that depends on the encoding's unknown state. */
export type Term = { known?: Map<string | Term, Literal> } & (
  | { kind: "unknown"; variable: number }
  | { kind: "constant"; value: number }
  | { kind: "mapped"; table: Table; of: Term }
  /** The term of whichever case holds, of which no more than one does. */
  | { kind: "choice"; cases: [Literal, Term][]; otherwise: Term }
);

/** A state that depends on the encoding's unknown one. Only as much of it is encoded as is asked about. */
export class Frame {
  private readonly terms = new Map<number, Term>();
  private readonly truths = new Map<Formula, Literal>();

  constructor(
    readonly encoding: Encoding,
    private readonly makeTerm: (variable: number) => Term,
    /** An earlier frame in which a formula has the same truth, if there is one. */
    private readonly sameFor?: (formula: Formula) => Frame | undefined,
  ) {}

  termOf(variable: number): Term {
    return entry(this.terms, variable, () => this.makeTerm(variable));
  }

  holds(formula: Formula): Literal {
    if (formula.op === Op.Constant) return formula === TRUE ? YES : NO;
    return entry(this.truths, formula, () => this.sameFor?.(formula)?.holds(formula) ?? this.encode(formula));
  }

  has(variable: number, values: Values): Literal {
    return this.isAmong(this.termOf(variable), values);
  }

  /** Two terms are equal. Neither may be vague. */
  equals(a: Term, b: Term): Literal {
    if (a === b) return YES;
    if (a.kind === "constant" || b.kind === "constant")
      return a.kind === "constant" ? this.isAmong(b, only(a.value)) : this.equals(b, a);
    a.known ??= new Map();
    return entry(a.known, b, () => {
      if (a.kind === "choice") return this.chosen(a, (term) => this.equals(term, b));
      if (b.kind === "choice") return this.chosen(b, (term) => this.equals(a, term));
      if (a.kind === "unknown" && b.kind === "unknown" && (a.variable === ROOM || b.variable === ROOM))
        return this.encoding.isHere(a.variable + b.variable);
      const values = [...this.valuesOf(a)].filter(Set.prototype.has, this.valuesOf(b));
      return this.encoding.or(
        values.map((value) => this.encoding.and([this.isAmong(a, only(value)), this.isAmong(b, only(value))])),
      );
    });
  }

  private encode({ op, variable, values, parts }: Formula): Literal {
    if (op === Op.In) return this.has(variable, values);
    if (op === Op.Here) return this.equals(this.termOf(variable), this.termOf(ROOM));
    const literals = parts.map((part) => this.holds(part));
    if (op === Op.Not) return negated(literals[0] as Literal);
    return op === Op.And ? this.encoding.and(literals) : this.encoding.or(literals);
  }

  private isAmong(term: Term, values: Values): Literal {
    const { encoding } = this;
    if (values.length === 0) return NO;
    if (term.kind === "constant") return includes(values, term.value) ? YES : NO;
    if (term.kind === "unknown") return encoding.has(term.variable, values);
    term.known ??= new Map();
    return entry(term.known, `${values}`, () => {
      if (term.kind === "choice") return this.chosen(term, (each) => this.isAmong(each, values));
      const { table, of } = term;
      const must = this.isAmong(of, preimageOf(table, values, "must"));
      if (table.least === table.most) return must;
      return encoding.or([
        must,
        encoding.and([this.isAmong(of, preimageOf(table, values, "may")), encoding.solver.fresh()]),
      ]);
    });
  }

  private chosen({ cases, otherwise }: Term & { kind: "choice" }, test: (term: Term) => Literal): Literal {
    const { encoding } = this;
    const usual = test(otherwise);
    const others = cases.map(([when, term]) => [when, test(term)] as const).filter(([, result]) => result !== usual);
    const [first, second] = others;
    if (first && !second) return encoding.either(first[0], first[1], usual);
    const isUsual = encoding.and([usual, ...others.map(([when]) => negated(when))]);
    return encoding.or([isUsual, ...others.map((each) => encoding.and([...each]))]);
  }

  private valuesOf(term: Term): Set<number> {
    if (term.kind === "unknown")
      return new Set(membersOf(this.encoding.model.variables[term.variable]?.domain as Values));
    return new Set(term.kind === "mapped" ? term.table.least : []);
  }
}
