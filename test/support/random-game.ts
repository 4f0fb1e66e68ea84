import { Dice, streamOf } from "../../src/core/random.ts";
import { gameOf } from "./play.ts";

const WAYS = [
  ["north", "south"],
  ["east", "west"],
  ["up", "down"],
  ["in", "out"],
];
const LAMPS = [["light"], ["light"], ["light", "switchable"]];
const KINDS = [
  [],
  [],
  [],
  ["light"],
  ["light", "switchable"],
  ["container"],
  ["container", "openable"],
  ["surface", "fixed"],
  ["container", "locked", "fixed"],
  ["wearable"],
  ["worn"],
  ["edible"],
  ["fixed"],
  ["character"],
];
const MARKS = ["open", "locked", "fixed", "light", "worn", "on", "container"];

/** A tiny game that may use any part of the format. Each feature is in some games and not others, so that none hides the rest. */
export function randomSource(seed) {
  const dice = new Dice(streamOf(String(seed), "game"));
  const [pick, chance] = [(items) => dice.pick(items), (percent) => dice.chance(percent)];
  const some = (least, most, make) => Array.from({ length: dice.between(least, most) }, (_, i) => make(i));
  const has = Object.fromEntries(
    ["oneWay", "dark", "carry", "clock", "wild", "deaths", "marks", "counters", "any", "wrecking", "clash"].map(
      (feature) => [feature, chance(["oneWay", "wrecking", "dark", "carry"].includes(feature) ? 45 : 25)],
    ),
  );
  // A lamp that is needed, and that cannot be shut away, is too rare to be left to chance.
  const isLamplit = chance(20);
  if (isLamplit) Object.assign(has, { dark: true, clock: false, wrecking: chance(20), oneWay: chance(20) });
  const roomIds = some(2, 4, (i) => `r${i}`);
  const things = {};
  const props = some(isLamplit ? 2 : 1, 3, (i) => `t${i}`);
  const placeFor = (traits, i) => {
    if (traits.includes("worn")) return "player";
    if (traits.includes("fixed") && chance(20)) return roomIds.slice(0, 2);
    return pick([...roomIds, ...roomIds, "r0", "r0", "player", "nowhere", ...props.slice(0, i)]);
  };
  for (const [i, id] of props.entries()) {
    const traits = isLamplit && i === 1 ? pick(LAMPS) : pick(KINDS);
    things[id] = { in: placeFor(traits, i), traits, ...(traits.includes("locked") && { key: pick(props) }) };
  }
  const thing = (it) => (it && chance(50) ? "it" : pick(Object.keys(things)));
  const place = (it) => pick([pick(roomIds), "player", "here", "nowhere", thing(it)]);

  const atom = (it) =>
    pick([
      () => pick(["a", "b"]),
      () => pick(["a", "b"]),
      () => `at(${pick(roomIds)})`,
      () => `has(${thing(it)})`,
      () => `has(${thing(it)})`,
      () => `here(${thing(it)})`,
      () => `${thing(it)} in ${place(it)}`,
      () => `${thing(it)} is ${pick(MARKS)}`,
      () =>
        has.counters
          ? pick([`n ${pick(["<", ">=", "=="])} ${dice.between(1, 2)}`, "n * 2 % 3 == 1", "tide == high"])
          : "a",
    ])();
  const condition = (it) =>
    pick([
      () => atom(it),
      () => atom(it),
      () => `not ${atom(it)}`,
      () => `${atom(it)} ${pick(["and", "or", "and not"])} ${atom(it)}`,
    ])();
  const effect = (it) => {
    const [moved, to] = [thing(it), has.wrecking ? place(it) : "here"];
    return pick([
      () => ({ set: { [pick(["a", "b"])]: true } }),
      () => ({ set: { [pick(["a", "b"])]: !has.wrecking || pick([false, "not a"]) } }),
      () => ({ move: { [moved]: moved === to ? "nowhere" : to } }),
      () => (has.oneWay ? { move: { player: pick(roomIds) } } : { say: "So." }),
      () => (has.marks ? { [pick(["mark", "unmark"])]: { [thing(it)]: pick(MARKS) } } : { say: "So." }),
      () =>
        has.counters
          ? pick([{ add: { n: pick([1, 1, -1]) } }, { set: { tide: pick(["low", "high"]) } }])
          : { say: "So." },
      () => ({ if: condition(it), ...Object.fromEntries(["then", "else"].map((key) => [key, effect(it)])) }),
      () => (has.deaths && chance(40) ? { lose: "Dead." } : { say: "So." }),
    ])();
  };

  const rooms = Object.fromEntries(
    roomIds.map((id) => [id, { exits: {}, ...(has.dark && chance(40) && { dark: chance(70) || condition() }) }]),
  );
  const join = (from, to) => {
    const ways = WAYS.find(([out, back]) => !rooms[from].exits[out] && !rooms[to].exits[back]);
    if (!ways || from === to) return;
    const door = !things.door && chance(35) ? "door" : undefined;
    if (door) things.door = chance(75) ? { traits: pick([["locked"], ["locked"], ["open"]]), key: pick(props) } : {};
    rooms[from].exits[ways[0]] = { to, door, ...(chance(20) && { if: condition() }) };
    if (!has.oneWay || chance(50)) rooms[to].exits[ways[1]] = { to: from, door };
  };
  for (const [i, id] of roomIds.entries()) if (i > 0) join(pick(roomIds.slice(0, i)), id);
  if (chance(30)) join(pick(roomIds), pick(roomIds));

  const pattern = () => {
    const noun = () => (has.wild && chance(40) ? "*" : thing());
    return pick([
      () =>
        `${pick(["use", "use", "push", "take", "drop", "open", "close", "examine", "unlock", "lock", "wear", "eat"])} ${noun()}`,
      () => `${pick(["use", "push"])} ${noun()}`,
      () => `${pick(["use", "put", "give", "unlock"])} ${noun()} ${pick(["", "", "on", "under"])} ${noun()}`,
      () => (chance(75) ? `go ${pick(WAYS.flat())}` : `${pick(["search", "look under", "look in"])} ${noun()}`),
      () => pick(["pray", "wait", "look", 'say "xyzzy"', 'say "Xyzzy"', `ask ${noun()} about "tea"`]),
      () => pick([`ask ${noun()} about "key"`, `ask ${noun()} for "key"`, has.clash ? `zap ${noun()}` : "pray"]),
      () => (has.any ? "any" : "pray"),
    ])();
  };
  const rules = some(0, 4, (i) => {
    const on = pattern();
    const it = on.includes("*");
    const when = chance(55) ? { if: condition(it) } : {};
    if (chance(15)) return { on, ...when, refuse: "No." };
    const timing = chance(70) || on === "any" ? { on, continue: chance(25) } : { after: on };
    return { id: `rule${i}`, ...timing, ...when, once: chance(20), do: some(1, 2, () => effect(it)) };
  });
  if (has.clock) rules.push({ after: "any", if: condition(), do: [chance(50) ? { add: { n: 1 } } : effect()] });
  if (isLamplit && chance(70)) rules.push({ on: "lock *", refuse: "Stuck." });
  // Most games get a goal that can be met, since only then is there anything to throw away.
  const prize = pick(props);
  if (chance(60)) {
    const spends = chance(50) ? [{ move: { [pick(props)]: pick(["nowhere", "here"]) } }] : [];
    rules.push({
      on: `use ${pick(props)}`,
      if: `at(${pick(roomIds)}) and not a`,
      do: [{ set: { a: true } }, ...spends],
    });
  }
  const needs = pick([`has(${prize})`, `here(${prize})`, "a or has(t0)", "not b", "true", condition()]);
  const winning = chance(25) ? { after: "any" } : { on: pick(["sing", "sing", `pull ${prize}`]) };
  rules.push({ ...winning, if: `at(${pick([...roomIds, roomIds.at(-1)])}) and (${needs})`, do: [{ win: "Won." }] });

  const source = {
    format: 1,
    title: `Game ${seed}`,
    start: "r0",
    ...(has.carry && { carry: dice.between(1, isLamplit ? 3 : 2) }),
    ...(has.deaths && chance(50) && { deaths: "allowed" }),
    vars: { a: false, b: chance(20), n: { max: 2 }, tide: { one_of: ["low", "high"] } },
    ...(has.clash && { verbs: { zap: pick([["zap", "open"], ["zap", "take", "get"], ["zap", "use"], ["drop"]]) } }),
    rooms,
    things,
    rules,
  };
  return source;
}

export const compiled = (source) => ({ source, game: gameOf(JSON.stringify(source)) });
export const randomGame = (seed) => compiled(randomSource(seed));
