import { expect, test } from "vitest";
import { Dice, streamOf } from "../../src/core/random.ts";
import { imageOf, preimageOf } from "../../src/prover/model/program.ts";
import { membersOf, range, valuesOf } from "../../src/prover/model/values.ts";

const ALL = membersOf(range(0, 11));

test("a table's images and preimages are what its entries say", () => {
  const dice = new Dice(streamOf("1", "tables"));
  for (let left = 2000; left > 0; left--) {
    const [slope, shift, spread] = [dice.pick([-1, 0, 0.5, 1, 1, 2]), dice.between(-4, 8), dice.between(0, 2)];
    const line = (above) => Int32Array.from(ALL, (value) => Math.max(0, Math.min(11, slope * value + shift + above)));
    const table = { least: line(0), most: line(spread) };
    const results = (value) => membersOf(range(table.least[value], table.most[value]));
    const some = ALL.filter(() => dice.chance(60));
    const giving = (how) => valuesOf(ALL.filter((value) => results(value)[how]((each) => some.includes(each))));
    expect(imageOf(table, valuesOf(some))).toEqual(valuesOf(some.flatMap(results)));
    expect(preimageOf(table, valuesOf(some), "must")).toEqual(giving("every"));
    expect(preimageOf(table, valuesOf(some), "may")).toEqual(giving("some"));
  }
});
