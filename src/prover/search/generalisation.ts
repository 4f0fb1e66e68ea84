import { best } from "../../core/collections.ts";
import type { Cube } from "../model/cube.ts";
import { ROOM } from "../model/formula.ts";
import type { Machine } from "../model/machine.ts";
import type { Variable } from "../model/model.ts";
import { difference, membersOf, range, union, type Values, valuesOf, valuesWhere } from "../model/values.ts";
import { KINSHIP, kinshipIn } from "./kinship.ts";
import { type Column, firstIn, tallyIn } from "./sample-index.ts";
import type { Samples } from "./samples.ts";

/** Every pair of a cube's literals is tried, and every three of so many of the rarest. */
const MOST_FOR_TRIPLES = 24;
/** A value that was seen fewer times than this suggests that others have been missed. */
const WELL_SEEN = 3;

/** A cube that holds no sample. */
export interface Conjecture {
  cube: Cube;
  /** How many samples it would have held if its variables were independent, weighted by how closely they are linked. High means no accident. */
  evidence: number;
}

type Literal = Column & { literal: Cube[0] };

/** A value that has never been seen at all is the likeliest guess. */
const ALONE = 1e9;

function* smallSubsetsOf(literals: Literal[]): Generator<Literal[]> {
  for (const [i, a] of literals.entries()) {
    yield [a];
    for (let j = 0; j < i; j++) {
      yield [literals[j] as Literal, a];
      for (let k = 0; k < j && i < MOST_FOR_TRIPLES; k++) yield [literals[k] as Literal, literals[j] as Literal, a];
    }
  }
}

/** Grows a cube that holds no sample into a large one that still holds none: a guess at what play can never reach. A bold one takes in every room that it can. */
export function generalised({ model, budget }: Machine, samples: Samples, seed: Cube, isBold = false): Conjecture {
  const size = samples.states.length;
  const all = seed.map((literal): Literal => ({ ...samples.index.columnOf(literal), literal }));
  const literals = all.filter(({ count }) => count < size).sort((a, b) => a.count - b.count);
  const kinship = kinshipIn(model);
  const evidenceFor = (kept: Literal[]): number => {
    let [expected, weakest] = [16 * size, ALONE];
    for (const a of kept) {
      expected *= (a.count + 1) / (size + 1) / 4;
      let closest = kept.length === 1 ? ALONE : 0;
      for (const b of kept) if (a !== b) closest = Math.max(closest, kinship(a.literal[0], b.literal[0]));
      weakest = Math.min(weakest, closest);
    }
    return (expected * weakest) / (kept.length > 2 ? 16 : KINSHIP.read);
  };
  const isEmpty = (kept: Literal[]): boolean => firstIn(kept, size) < 0;
  const without = (kept: Literal[], each: Literal): Literal[] => {
    const others = kept.filter((other) => other !== each);
    return others.length > 0 && isEmpty(others) ? others : kept;
  };
  let kept = best(
    [literals.reduce(without, literals), literals.reduceRight(without, literals)],
    evidenceFor,
  ) as Literal[];
  let evidence = evidenceFor(kept);
  for (const subset of smallSubsetsOf(literals)) {
    const more = evidenceFor(subset);
    if (more > evidence && isEmpty(subset)) [kept, evidence] = [subset, more];
  }
  budget.spend(literals.length * (literals.length * 8 + (size >> 7)));

  for (const [at, { literal }] of kept.entries()) {
    const [variable, values] = literal;
    const counts = new Int32Array((model.variables[variable] as Variable).size);
    tallyIn(kept.toSpliced(at, 1), size, samples.index.valuesOf(variable), counts);
    budget.spend(size >> 4);
    const unmet = (): Values => valuesWhere(counts.length, (value) => counts[value] === 0);
    const more =
      isBold && variable === ROOM
        ? unmet()
        : unseen(counts, values, model.variables[variable] as Variable, samples.tallies[variable] as Int32Array, size);
    const wider: Cube[0] = [variable, union(values, more)];
    kept[at] = { ...samples.index.columnOf(wider), literal: wider };
  }
  return { cube: kept.map(({ literal }) => literal), evidence };
}

/** The values that would surely have been seen along with the other literals, if they could be. */
function unseen(
  counts: Int32Array,
  values: Values,
  { domain, kind, size }: Variable,
  tally: Int32Array,
  total: number,
): Values {
  const seen = membersOf(domain).filter((value) => (counts[value] as number) > 0);
  const missing = difference(domain, valuesOf(seen));
  const support = counts.reduce((a, b) => a + b);
  if (support > 10 * WELL_SEEN && seen.every((value) => (counts[value] as number) >= WELL_SEEN)) return missing;
  const telling = valuesOf(
    membersOf(missing).filter((value) => (support * (tally[value] as number)) / total > 2 * WELL_SEEN),
  );
  // A counter is guessed to stay on the side of its value that has been seen.
  const [least, most] = [values[0] as number, (values.at(-1) as number) - 1];
  const above = kind === "counter" && seen.every((value) => value < least) ? range(most, size - 1) : [];
  const below = kind === "counter" && seen.every((value) => value > most) ? range(0, least) : [];
  return union(telling, union(above, below));
}
