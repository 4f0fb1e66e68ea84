import { Dice, streamOf } from "../../src/core/random.ts";
import { compiled, randomSource } from "./random-game.ts";

/** Each adds one mechanic to a game, and gives conditions and effects that use it. */
const MECHANICS = {
  coins({ source, room, pick }) {
    source.kinds = { coin: { traits: pick([[], [], ["light", "switchable"]]) } };
    source.things.penny = {
      kind: "coin",
      ...pick([
        { count: 2, in: pick([room(), [room(), room()], "t0"]) },
        { count: 3, in: "player" },
      ]),
    };
    return {
      conditions: ["count(penny, player) >= 2", "count(coin, here) == 1", "has(coin)", "count(any, player) + n > 1"],
      effects: [{ move: { penny: pick(["nowhere", "player", "here"]) } }, { move_all: { player: room() } }],
      patterns: ["drop penny", "push coin", "give penny t0"],
    };
  },
  boat({ source, room, pick, rooms }) {
    source.regions = { water: [...new Set([room(), room(), room()])] };
    const traits = pick([
      ["vehicle"],
      ["vehicle", "container"],
      ["enterable", "surface"],
      ["enterable", "container", "openable"],
    ]);
    source.things.boat = { in: room(), traits, ...(traits[0] === "vehicle" && { travels: "water" }) };
    const exit = Object.values(source.rooms[pick(rooms)].exits)[0];
    if (exit) exit.if = pick(["inside(boat)", "not inside(boat)"]);
    return {
      conditions: ["inside(boat)", "at(water)", `boat in ${room()}`],
      effects: [{ move: { boat: pick([room(), "nowhere"]) } }, { move: { player: "boat" } }],
      patterns: ["enter boat", "get out of boat", "stand", "sit boat"],
    };
  },
  crate({ source, room }) {
    source.things.crate = { in: room(), traits: ["pushable"] };
    return {
      conditions: [`crate in ${room()}`, "here(crate)"],
      effects: [{ swap: ["crate", "t0"] }],
      patterns: ["push crate north"],
    };
  },
  liquid({ source, room, pick }) {
    source.things.jug = { in: room(), traits: pick([["container"], ["container", "openable"]]) };
    source.things.milk = { in: pick([room(), "jug"]), traits: ["liquid"] };
    return {
      conditions: ["milk in jug", "has(milk)", "milk in t0"],
      effects: [{ move: { milk: pick(["jug", "nowhere"]) } }],
      patterns: ["pour milk", "fill jug", "drink milk", "pour jug t0"],
    };
  },
  dog({ source, room, pick, rooms }) {
    const moving = pick([
      { in: room(), follows: pick([true, "a", "not b"]) },
      { route: [room(), room(), room()], every: pick([1, 2]) },
      { in: room(), wanders: rooms },
    ]);
    source.things.dog = { traits: ["character"], ...moving };
    return {
      conditions: ["here(dog)", "not here(dog)", `dog in ${room()}`],
      effects: [{ move: { dog: pick([room(), "nowhere"]) } }],
      patterns: ["dog, sit", "dog, take *", "dog, any", "dog, go north"],
    };
  },
  timer({ source, pick, effect }) {
    const at = { [pick([0, 0, 1, 2])]: effect() };
    source.timers = {
      fuse: { turns: 2, at, running: pick([true, false]), repeat: pick([true, false]), while: pick([true, "not a"]) },
    };
    return {
      conditions: ["running(fuse)", "left(fuse) == 1", "turns() % 2 == 1"],
      effects: [{ start: "fuse" }, { stop: "fuse" }],
      patterns: ["pray"],
    };
  },
  talk({ source, room, pick, effect }) {
    source.things.nun = { conversation: "chat", ...pick([{ in: room() }, { route: [room(), room()] }]) };
    const choices = [
      { label: pick(["Ask", "Wait", "North"]), id: "asked", once: pick([true, false]), to: pick(["chat", "more"]) },
      { label: "Leave", do: effect() },
    ];
    source.conversations = {
      chat: { choices },
      more: { choices: [{ label: "Beg", id: "begged", if: "not b", do: effect() }] },
    };
    return {
      conditions: ["done(asked)", "done(begged)"],
      effects: [{ talk: pick(["chat", "more"]) }],
      patterns: ["talk nun"],
    };
  },
  luck: ({ room, effect }) => ({
    conditions: [`visited(${room()})`, `not visited(${room()})`, "in_dark()"],
    effects: [{ one_of: [effect(), [effect()]] }],
    patterns: ["pray"],
  }),
};

/** A random game with one or two of the living world's mechanics, on which its rules and its win depend. */
export function randomLivingGame(seed) {
  const source = randomSource(seed);
  const dice = new Dice(streamOf(String(seed), "living"));
  const pick = (items) => dice.pick(items);
  const rooms = Object.keys(source.rooms);
  const effect = () => pick([{ set: { a: true } }, { set: { b: "not b" } }, { say: "So." }, { move: { t0: "here" } }]);
  const tools = { source, pick, rooms, room: () => pick(rooms), effect };
  const win = source.rules.pop();
  source.rules.length = Math.min(source.rules.length, 2);
  for (const name of dice.shuffled(Object.keys(MECHANICS)).slice(0, pick([1, 1, 2]))) {
    const { conditions, effects, patterns } = MECHANICS[name](tools);
    const usable = Array.isArray(source.things.t0.in) ? [effect()] : effects;
    for (let left = pick([0, 1, 2]); left > 0; left--)
      source.rules.push({
        [pick(["on", "on", "after"])]: pick([...patterns, "jump"]),
        if: pick([true, ...conditions]),
        do: pick([...usable, effect()]),
      });
    win.if = `${pick([win.if, `at(${pick(rooms)})`])} and (${pick(conditions)})`;
  }
  source.rules.push(win);
  return compiled(source);
}
