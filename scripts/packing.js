// Packs a script so that it unpacks itself, by the Burrows–Wheeler transform and arithmetic coding. gzip sees only 32 kB
// back, and browsers share no stronger format.
import { parse } from "acorn";
import { simple } from "acorn-walk";

/** Sorted in this order, characters that are followed alike lie together. It was found by hill climbing, and saves 1.5%. */
const ORDER = "oyiawuedkgcbhlrxzmpvjftn'qs_ \"`$ABCDEFGHIJLMKOPNQRUSVTWZYX\u00e4\u00000123548679/-([{.},;)]|&?=+*<>!:";

/** Every byte, in the order that the transform sorts them. */
const alphabetOf = (order) => [...new Set([...Array.from(order, (each) => each.charCodeAt()), ...Array(256).keys()])];

/**
 * Predicts each bit of the transformed bytes from the bytes just before, and gives those bytes. `code` writes or reads one
 * bit, given its chance out of 4096 of being 1. The packer and the page both run this function.
 */
function predict(length, code) {
  const [recent, lately, after] = [256, 256, 65536].map((size) => new Int32Array(size).fill(32768));
  // A second estimate, learnt from how right the first has been, in a run of one byte and out of it.
  const refined = Int32Array.from({ length: 512 * 17 }, (_, i) => Math.min(65535, (i % 17) * 4096));
  const bytes = new Uint8Array(length);
  for (let at = 0, last = 0, before = 0, run = 0; at < length; at++) {
    run = last === before ? run + 1 : 0;
    let byte = 1;
    while (byte < 256) {
      const pair = last * 256 + byte;
      const chance = (recent[byte] * 6 + lately[byte] * 3 + after[pair] * 5 + after[before * 256 + byte] * 2) >> 4;
      const step = (run > 3 ? 256 + byte : byte) * 17 + (chance >> 12);
      const better = refined[step] + (((refined[step + 1] - refined[step]) * (chance & 4095)) >> 12);
      const bit = code((chance + 3 * better) >> 6 || 1);
      const goal = bit * 65535;
      recent[byte] += (goal - recent[byte]) >> 1;
      lately[byte] += (goal - lately[byte]) >> 3;
      after[pair] += (goal - after[pair]) >> 3;
      refined[step] += (goal - refined[step]) >> 6;
      refined[step + 1] += (goal - refined[step + 1]) >> 6;
      byte = 2 * byte + bit;
    }
    before = last;
    last = bytes[at] = byte & 255;
  }
  return bytes;
}

/** Runs in the page. It decodes the digits, undoes the transform from the row `first`, and starts the script. */
function unpack(predictor, alphabet, length, first, digits) {
  const source = atob(digits);
  let [range, value, at] = [1, 0, 0];
  const column = predictor(length, (chance) => {
    for (; range < 1 << 22; range <<= 8) value = (value << 8) | source.charCodeAt(at++);
    const split = (range >> 12) * chance;
    const bit = value < split ? 1 : 0;
    value -= bit ? 0 : split;
    range = bit ? split : range - split;
    return bit;
  });
  const rows = Array.from({ length: 256 }, () => []);
  column.forEach((byte, row) => void rows[byte].push(row));
  const next = [].concat(...rows);
  let [row, name] = [first, 0x4e00];
  const bytes = column.map(() => {
    row = next[row];
    return alphabet[column[row]];
  });
  const text = new TextDecoder().decode(bytes).replace(/\0/g, () => String.fromCharCode(name++));
  document.body.append(Object.assign(document.createElement("script"), { text }));
}

/** Sorts all rotations of the bytes, and gives the last byte of each and the place of the unrotated one. */
function transformed(bytes) {
  const twice = Buffer.concat([bytes, bytes]);
  const starts = Array.from(bytes, (_, i) => i).sort((a, b) => {
    let same = 0;
    while (same < bytes.length && twice[a + same] === twice[b + same]) same++;
    return twice[a + same] - twice[b + same];
  });
  return [starts.map((start) => bytes.at(start - 1)), starts.indexOf(0)];
}

/** Ideographs are only ever names, so they can be dealt out in order. Then a mark is enough for the first use of each. */
function withNamesInOrder(script) {
  const names = new Map();
  return script.replace(/[\u4e00-\u9fff]/g, (old) => {
    const name = names.get(old);
    if (name === undefined) names.set(old, String.fromCharCode(0x4e00 + names.size));
    return name ?? "\0";
  });
}

/** Brackets around every arrow's parameters, even a lone one, are longer but easier to predict. */
function withBrackets(script) {
  const characters = script.split("");
  simple(parse(script, { ecmaVersion: "latest" }), {
    ArrowFunctionExpression({ start, params: [first] }) {
      if (first?.start !== start) return;
      characters[start] = `(${characters[start]}`;
      characters[first.end - 1] += ")";
    },
  });
  return characters.join("");
}

export function selfUnpacking(script) {
  const alphabet = alphabetOf(ORDER);
  const text = withNamesInOrder(withBrackets(script));
  const [bytes, first] = transformed(Buffer.from(text).map((byte) => alphabet.indexOf(byte)));
  const digits = [];
  let [range, at] = [1, 0];
  predict(bytes.length, (chance) => {
    for (; range < 1 << 22; range <<= 8) digits.push(0);
    const split = (range >> 12) * chance;
    const bit = (bytes[at >> 3] >> (7 - (at++ & 7))) & 1;
    for (let carry = bit ? 0 : split, place = digits.length - 1; carry > 0; carry >>= 8) {
      carry += digits[place];
      digits[place--] = carry & 255;
    }
    range = bit ? split : range - split;
    return bit;
  });
  return `(${unpack})(${predict},(${alphabetOf})(${JSON.stringify(ORDER)}),${bytes.length},${first},"${Buffer.from(digits).toString("base64")}")`;
}
