// Generates large adventures for the prover. Every door locks again, and every portable thing can be dropped anywhere.
const WAYS = [
  ["north", "south"],
  ["east", "west"],
  ["northeast", "southwest"],
  ["northwest", "southeast"],
].flatMap((pair) => [pair, pair.toReversed()]);

function random(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return Math.floor(((state >>> 8) / 2 ** 24) * count);
  };
}

/** Which earlier room each new room opens from. */
export const SHAPES = {
  tree: (i, roll) => roll(i),
  corridor: (i, roll) => Math.max(0, i - 1 - roll(2)),
  hubs: (i, roll) => (i % 6 === 0 ? 6 * roll(i / 6) : i - 1 - roll(i % 6)),
};

/** What an author might do about things being lost in the dark. Each may change the things, and gives its rules. */
export const MENDS = {
  "lamp kept": (things) => {
    things.lamp.in = "player";
    return [{ on: ["drop lamp", "put lamp *"], refuse: "You might need it." }];
  },
  "no drops in the dark": (_, darkRooms) => [
    { on: "put lamp *", refuse: "It would scorch." },
    {
      on: "drop *",
      if: `(${darkRooms.map((id) => `at(${id})`).join(" or ")}) and not here(lamp)`,
      refuse: "Too dark.",
    },
  ],
  "nothing shuts": (things) => {
    for (const thing of Object.values(things)) thing.traits &&= thing.traits.filter((trait) => trait !== "openable");
    return [{ on: "lock *", refuse: "The key will not turn back." }];
  },
};

/** The crown can be claimed only early on the timer, and nothing can be taken under the eye of a sentry on a round of four rooms. */
const CLOCKS = [
  { after: "any", do: [{ set: { timer: "(timer + 1) % 12" } }, { set: { beat: "(beat + 1) % 4" } }] },
  ...[0, 1, 2, 3].map((beat) => ({ after: "any", if: `beat == ${beat}`, do: [{ move: { sentry: `r${beat + 1}` } }] })),
  { on: "take *", if: "here(sentry)", refuse: "He is watching." },
  { on: "pray", if: "timer > 3", refuse: "It is not the hour." },
];

/** Rooms joined in a tree, with some loops and one-way drops, and the doors and their keys. */
function dig(roll, { rooms: size, doors, shape, oneWays }) {
  const rooms = Array.from({ length: size }, () => ({ exits: {} }));
  const things = {};
  const chapterStarts = oneWays === "chapters" ? [Math.floor(size / 3), Math.floor((2 * size) / 3)] : [];
  const chapterOf = (i) => chapterStarts.findLast((first) => first <= i) ?? 0;
  const doorAt = new Set();
  while (doorAt.size < doors) {
    const i = 2 + roll(size - 2);
    if (!chapterStarts.includes(i)) doorAt.add(i);
  }
  const join = (from, to, door) => {
    const ways = WAYS.find(([out, back]) => !rooms[from].exits[out] && !rooms[to].exits[back]);
    if (ways) rooms[from].exits[ways[0]] = { to: `r${to}`, door };
    if (ways) rooms[to].exits[ways[1]] = { to: `r${from}`, door };
    return ways;
  };
  const earlier = (i) => chapterOf(i) + roll(i - chapterOf(i));

  const zones = [0];
  for (let i = 1; i < size; i++) {
    const door = doorAt.has(i) ? `door${i}` : undefined;
    let parent = Math.max(chapterOf(i), SHAPES[shape](i, roll));
    if (chapterStarts.includes(i)) rooms[i - 1].exits.down = `r${i}`;
    else while (!join(parent, i, door)) parent = earlier(i);
    zones[i] = door || chapterStarts.includes(i) ? i : zones[parent];
    if (door)
      Object.assign(things, { [door]: { traits: ["locked"], key: `key${i}` }, [`key${i}`]: { in: `r${earlier(i)}` } });
  }
  addShortCuts(roll, rooms, zones, join, oneWays);
  things.crown = { in: `r${earlier(size - 1)}` };
  return { rooms, things };
}

function addShortCuts(roll, rooms, zones, join, oneWays) {
  const size = rooms.length;
  for (let tries = 0, loops = 0, drops = 0; tries < 1000; tries++) {
    const [a, b] = [roll(size), roll(size)];
    const isFree = zones[a] === zones[b];
    if (a === b) continue;
    if (isFree && loops < size / 10) loops += join(a, b) ? 1 : 0;
    else if (
      drops < 2 &&
      !rooms[a].exits.down &&
      (oneWays === "loops" ? isFree : oneWays === "anywhere" && !isFree && a > b)
    ) {
      rooms[a].exits.down = `r${b}`;
      drops++;
    }
  }
}

/**
 * `oneWays` is "loops" (each has a free way round), "chapters" (no way back, and nothing needed is left) or "anywhere".
 * `clutter` adds containers and a carry limit, and `dark` a lamp and rooms that need it.
 * Those make dead ends, which `mend` removes in one of the ways in `MENDS`. `clocks` adds a timer and a patrol.
 */
export function generate({ rooms: size, things: count, doors, shape, seed, oneWays, clutter, dark, mend, clocks }) {
  const roll = random(seed);
  const { rooms, things } = dig(roll, { rooms: size, doors, shape, oneWays });
  if (clutter) {
    things.sack = { in: `r${roll(size)}`, traits: ["container", "openable"] };
    things.chest = { in: `r${roll(size)}`, traits: ["container", "openable", "fixed"] };
    things.basket = { in: `r${roll(size)}`, traits: ["container"] };
  }
  if (dark) {
    things.lamp = { in: "r0", traits: ["light"] };
    for (let i = 0; i < size / 8; i++) rooms[1 + roll(size - 1)].dark = true;
  }
  const portable = () => Object.keys(things).filter((id) => !/^door|chest/.test(id)).length;
  for (let i = 0; portable() < count; i++) things[`trinket${i}`] = { in: `r${roll(size)}` };
  const darkRooms = rooms.flatMap((room, i) => (room.dark ? `r${i}` : []));
  return {
    format: 1,
    title: `${shape} ${seed}`,
    start: "r0",
    ...(clutter && { carry: 6 }),
    rooms: Object.fromEntries(rooms.map((room, i) => [`r${i}`, room])),
    things: { ...things, ...(clocks && { sentry: { in: "r1", traits: ["character"] } }) },
    ...(clocks && { vars: { timer: { max: 11 }, beat: { max: 3 } } }),
    rules: [
      ...(clocks ? CLOCKS : []),
      ...(mend ? MENDS[mend](things, darkRooms) : []),
      { on: "pray", if: `at(r${size - 1}) and has(crown)`, do: [{ win: "Crowned." }] },
    ],
  };
}

/** A corridor, with a thing and a rule in every room. */
export function corridor(length) {
  const each = (line) => Array.from({ length }, (_, i) => line(i)).join("\n");
  return `format: 1\ntitle: Corridor\nstart: r0
rooms:\n${each((i) => `  r${i}: { description: Bare., exits: { east: r${(i + 1) % length}, west: r${(i || length) - 1} } }`)}
things:\n${each((i) => `  t${i}: { name: pebble ${i}, in: r${i} }`)}
rules:\n${each((i) => `  - { on: push t${i}, do: { say: It rolls. } }`)}`;
}

/** Commands that can be typed for ever in a corridor. */
export const PACING = ["take pebble", "east", "look", "west", "drop pebble", "push pebble"];
