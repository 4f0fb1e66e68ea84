import * as v from "valibot";

// The pieces that the parts of a save are checked with. They are functions so that a game that opens no save builds none.

export const integer = () => v.pipe(v.number(), v.safeInteger());
export const count = () => v.pipe(integer(), v.minValue(0));
export const pairs = <T extends v.GenericSchema>(value: T) => v.array(v.strictTuple([v.string(), value]));
