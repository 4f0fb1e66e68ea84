import { expect, test } from "vitest";
import { pack, unpack } from "../../src/web/parcel.ts";

test.each([0, 30, 31, 1290, 1291, 50_000])("a parcel of %i different words is unpacked as it was packed", (count) => {
  const words = Array.from({ length: count }, (_, at) => `w${at}`);
  const parcel = { icons: {}, game: { words, again: words.toReversed(), rules: [{ kind: "say", text: "Two words" }] } };
  expect(unpack(pack(parcel))).toEqual(parcel);
});
