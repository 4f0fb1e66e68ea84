// Files of up to 5 MB, each loaded or refused with the heap capped.
import { CLI, file, insist, ms, run } from "./measure.js";

/** The smaller sizes keep the densest files just under the limit on tokens, where they cost the most. */
const SIZES = [990_000, 2_100_000, 2_700_000, 4_950_000];
const HEAD = "format: 1\ntitle: Large\nstart: r0\n";
const ROOM = `${HEAD}rooms: {r0: {}}\n`;

const filled =
  (head, item, tail = "", most = Number.POSITIVE_INFINITY) =>
  (limit) => {
    const items = [];
    for (let size = head.length; size < limit && items.length < most; size += items.at(-1).length)
      items.push(item(items.length));
    return head + items.join("") + tail;
  };

const words = (count) => "the quick brown fox ".repeat(count / 4);
const FILES = {
  "5,000 rooms of prose": filled(
    `${HEAD}rooms:\n`,
    (i) => `  r${i}:\n    description: ${words(190)}\n    exits: {north: r${Math.max(0, i - 1)}}\n`,
    "",
    5000,
  ),
  "20,000 rules": filled(
    `${ROOM}vars: {n: {max: 9}}\nrules:\n`,
    (i) => `  - {on: 'say "w${i}"', if: n > ${i % 9}, say: ${words(32)}, do: [{add: {n: 1}}]}\n`,
    "",
    20_000,
  ),
  "too many rooms": filled(`${HEAD}rooms:\n`, (i) => `  r${i}: {}\n`),
  "one list of short words": filled(`${ROOM}things: {t: {aka: [`, () => "a,", "a]}}"),
  "one list of empty maps": filled(`${ROOM}rules: [`, () => "{},", "{}]"),
  "one list of effects": filled(`${ROOM}rules:\n- on: wait\n  do:\n`, () => "  - say: a\n"),
  "unknown keys": filled(ROOM, (i) => `k${i}: 1\n`),
  "5,000 misspelt exits": filled(
    `${HEAD}rooms:\n`,
    (i) => `  r${i}_${"a".repeat(24)}: {exits: {north: ${"b".repeat(24)}_r${i}}}\n`,
    "",
    5000,
  ),
  "one long condition": filled(`${ROOM}vars: {a: true}\nrules: [{on: wait, say: x, if: `, () => "a and ", "a}]"),
  "one text of many forms": filled(`${ROOM}intro: "`, () => "{first}a{or}b{end}", '"'),
  "one text of emphasis": filled(`${ROOM}intro: "`, () => "*a* **b ", '"'),
  "blank lines": filled(ROOM, () => "\n"),
  comments: filled(ROOM, () => "#\n"),
  commas: filled(`${ROOM}rules: [`, () => ","),
  brackets: filled(`${ROOM}rules: `, () => "["),
  "things in many copies": filled(`${ROOM}things:\n`, (i) => `  t${i}: {in: r0, count: 20}\n`, "", 5000),
};

export function* files() {
  for (const [name, textOf] of Object.entries(FILES)) {
    const times = SIZES.map((size) => {
      const { seconds, status, errors } = run([
        CLI[0],
        "--max-old-space-size=500",
        CLI[1],
        "play",
        file("large.yaml", textOf(size)),
      ]);
      insist(status === 0 || (status === 2 && errors.includes("large.yaml")), `${name}: ${errors.slice(0, 300)}`);
      return `${ms(seconds)} ${status === 0 ? "loaded" : "refused"}`;
    });
    yield [`Files of ${name}`, times.join(", ")];
  }
}
