import { entriesOf } from "../../src/core/table.ts";
import { start } from "../../src/engine/state.ts";
import { step } from "../../src/engine/step.ts";
import { adventurerIn } from "../../src/engine/view.ts";
import { DIRECTIONS } from "../../src/language/vocabulary.ts";

const ALONE = ["wait", "look", "inventory", "pray", "sing", "jump"];
const ON_ONE =
  "take drop open close lock unlock wear remove switch_on switch_off eat use enter examine read search push pull talk".split(
    " ",
  );
const ON_TWO = ["put", "use", "give", "lock", "unlock"];

/** Every action on what is within reach, whether or not it makes sense. It shares nothing with the prover's list. */
function everyAction(things) {
  return [
    ...Object.keys(DIRECTIONS).map((direction) => ({ verb: "go", things: [], direction })),
    ...ALONE.map((verb) => ({ verb, things: [] })),
    { verb: "say", things: [], word: "xyzzy" },
    ...things.flatMap((thing) => [
      ...ON_ONE.map((verb) => ({ verb, things: [thing] })),
      ...["in", "under", "behind"].map((preposition) => ({ verb: "search", things: [thing], preposition })),
      { verb: "ask", things: [thing], preposition: "about", word: "tea" },
      ...things.flatMap((other) =>
        ON_TWO.flatMap((verb) =>
          ["in", "on", "under", "with"].map((preposition) => ({ verb, things: [thing, other], preposition })),
        ),
      ),
    ]),
  ];
}

function keyOf(game, state) {
  if (state.status !== "playing") return state.status;
  const { start: initial } = adventurerIn(game, state).atlas;
  return `${entriesOf(state.world.facts)
    .filter(([fact, value]) => value !== (initial.get(fact) ?? false))
    .sort()}`;
}

/** Plays every action in every state with the real `step`. Undefined if there are more states than `most`. */
export function bruteForce(game, most) {
  const first = start(game);
  const nodes = new Map([[keyOf(game, first), { state: first, depth: 0, from: new Set() }]]);
  const [rooms, had, fired] = [new Set(), new Set(), new Set()];
  for (const node of nodes.values()) {
    if (nodes.size > most) return undefined;
    if (node.state.status !== "playing") continue;
    const adventurer = adventurerIn(game, node.state);
    rooms.add(adventurer.room);
    for (const { id } of game.world.things) if (adventurer.ask("has", [id])) had.add(id);
    for (const action of everyAction(adventurer.inReach())) {
      const { state, events, refused } = step(game, node.state, action);
      for (const { type, rule } of events) if (type === "traced") fired.add(rule);
      if (refused || (state.world === node.state.world && state.status === "playing")) continue;
      const key = keyOf(game, state);
      if (!nodes.has(key)) nodes.set(key, { state, depth: node.depth + 1, from: new Set() });
      nodes.get(key).from.add(node);
    }
  }
  const winnable = new Set(nodes.has("won") ? [nodes.get("won")] : []);
  for (const node of winnable) for (const earlier of node.from) winnable.add(earlier);
  const dead = [...nodes.values()].filter(
    (node) => !winnable.has(node) && !(node.state.status === "lost" && game.deathsAllowed),
  );
  return {
    verdict: winnable.size === 0 ? "unwinnable" : dead.length > 0 ? "dead-end" : "proved",
    shortestTrap: dead[0]?.depth,
    canWin: (state) => winnable.has(nodes.get(keyOf(game, state))),
    states: [...nodes.values()].map(({ state }) => state),
    rooms,
    had,
    fired,
  };
}
