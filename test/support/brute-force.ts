import { Actor } from "../../src/assist/bots/actor.ts";
import { entriesOf } from "../../src/core/table.ts";
import { start } from "../../src/engine/state.ts";
import { moves, step } from "../../src/engine/step.ts";
import { adventurerIn } from "../../src/engine/view.ts";
import { lexiconOf } from "../../src/language/lexicon.ts";
import { Parser } from "../../src/language/parser.ts";
import { sentencesOf } from "../../src/language/sentences.ts";
import { VERBS } from "../../src/rules/world/verbs/verbs.ts";
import { Story } from "../../src/story/story.ts";

const LUCKS = 14;
const PREPOSITIONS = ["in", "on", "under", "with"];
const WORDS = ["xyzzy", "Xyzzy", "tea", "key", "nonsense"];

/** Every line about what is within reach, whether or not it makes sense. It takes only the verbs' names from the engine. */
function everyLine(game, reachable) {
  const things = reachable.map((id) => (id.includes("/") ? `#${id}` : id));
  const lexicon = lexiconOf(game);
  const ruled = game.world.rules.flatMap(({ patterns }) => patterns.map(({ verb }) => verb));
  const acting = [...VERBS].filter(([, { behaviour }]) => behaviour).map(([verb]) => verb);
  const ids = [...new Set([...acting, ...ruled, "wait", "jump", "stand", ...game.verbs.map(({ id }) => id)])];
  const verbs = ids.flatMap((verb) => lexicon.wordingsOf("verb", verb).slice(0, 1));
  const has = (trait) => game.world.things.some(({ traits }) => traits.includes(trait));
  const pairing = ["put", "use", "give", "lock", "unlock", ...(has("liquid") ? ["pour", "fill"] : [])];
  const ways = ["north", "south", "east", "west", "up", "down", "in", "out"];
  const orders = ["sit", "jump", "north", "south", ...things.map((thing) => `take ${thing}`)];
  return [
    ...ways.flatMap((way) => [way, `go ${way}`]),
    ...["1", "2", "exit"],
    ...(things.includes("dog") ? orders.map((order) => `dog, ${order}`) : []),
    ...(things.includes("crate") ? ways.map((way) => `push crate ${way}`) : []),
    ...verbs,
    ...WORDS.map((word) => `say "${word}"`),
    ...things.flatMap((thing) => [
      ...verbs.map((verb) => `${verb} ${thing}`),
      ...["in", "under", "behind"].map((preposition) => `look ${preposition} ${thing}`),
      ...(ruled.includes("ask")
        ? ["about", "for"].flatMap((each) => WORDS.slice(2).map((word) => `ask ${thing} ${each} ${word}`))
        : []),
      ...things.flatMap((other) =>
        pairing.flatMap((verb) =>
          PREPOSITIONS.slice(0, ruled.includes(verb) ? 4 : 1 + Number(verb === "put")).map(
            (each) => `${verb} ${thing} ${each} ${other}`,
          ),
        ),
      ),
    ]),
  ];
}

/** What the real parser makes of some lines, leaving out any that stand for several commands. */
function commandsFor(game, state, lines) {
  const read = lines.flatMap((line) => {
    const { reading } = new Parser(game, state, {}).parse(
      state.hero?.making === "name" ? line : sentencesOf(game, line)[0],
    );
    return reading.kind === "commands" && reading.commands.length === 1 ? reading.commands : [];
  });
  return [...new Map(read.map((command) => [JSON.stringify(command), command])).values()];
}

function keyOf(game, state) {
  const { status, world, hero, battle, delve } = state;
  if (status !== "playing") return status;
  const { start: initial } = adventurerIn(game, state).atlas;
  const facts = entriesOf(world.facts)
    .filter(([fact, value]) => value !== (initial.get(fact) ?? false))
    .map(([fact, value]) => [fact, fact.endsWith(".kills") ? Math.min(value, 2) : value]);
  const own = hero && [
    hero.making,
    hero.build.origins,
    hero.xp,
    hero.screens,
    battle?.errand,
    battle?.fighters.slice(1).map(({ breed, hp }) => breed + hp),
  ];
  return JSON.stringify([facts.sort(), own, delve?.errand]);
}

/** A cave is walked by a bot, or else left. */
function outOfCave(game, state) {
  const actor = new Actor(game, {});
  actor.story.state = state;
  actor.crossCave();
  return [{ state: actor.state, events: [] }, step(game, state, { rules: "cave", verb: "leave", things: [] })];
}

/** Where the dice were rolled, a command is played again with other luck. */
function outcomesOf(game, from, command, lucks) {
  const withLuck = (seed) => step(game, { ...from, seed: `${seed}`, streams: [] }, command);
  const first = withLuck(0);
  return first.state.streams.length === 0 ? [first] : Array.from({ length: lucks }, (_, seed) => withLuck(seed));
}

/** The parser's readings depend on things and rooms, and not on an author's variables. */
function typist(game) {
  const known = new Map();
  return (state) => {
    const adventurer = adventurerIn(game, state);
    if (game.campaign) return commandsFor(game, state, Object.assign(new Story(game), { state }).commands());
    const key = `${entriesOf(state.world.facts)
      .filter(([fact]) => game.world.conversations || /[.(]/.test(fact))
      .sort()} ${adventurer.canSee()}`;
    if (!known.has(key)) known.set(key, commandsFor(game, state, everyLine(game, adventurer.inReach())));
    return known.get(key);
  };
}

function verdictOn(game, nodes) {
  const winnable = new Set(nodes.has("won") ? [nodes.get("won")] : []);
  for (const node of winnable) for (const earlier of node.from) winnable.add(earlier);
  const dead = [...nodes.values()].filter(
    (node) => !winnable.has(node) && !(node.state.status === "lost" && game.deathsAllowed),
  );
  const sound = dead.length > 0 ? "dead-end" : "proved";
  return {
    verdict: winnable.size === 0 ? "unwinnable" : sound,
    shortestTrap: dead[0]?.depth,
    canWin: (state) => winnable.has(nodes.get(keyOf(game, state))),
    states: [...nodes.values()].map(({ state }) => state),
  };
}

/**
 * Types every command in every state, through the real parser and the real `step`. Undefined if there are more states than `most`.
 * A game that needs many `lucks` to show every outcome is given only the commands that it offers.
 */
export function bruteForce(game, most, lucks = LUCKS) {
  // Most of the time goes on typing, which is wasted on a game that the offered commands alone show to be too large.
  const offered = () => explored(game, most, lucks, (state) => moves(game, state));
  if (lucks > LUCKS) return offered();
  return game.campaign || offered() ? explored(game, most, lucks, typist(game)) : undefined;
}

function explored(game, most, lucks, typed) {
  const first = start(game);
  const nodes = new Map([[keyOf(game, first), { state: first, depth: 0, from: new Set() }]]);
  const [rooms, had, fired] = [new Set(), new Set(), new Set()];
  const note = (node, { state, events, refused }) => {
    for (const { type, rule } of events) if (type === "traced") fired.add(rule);
    if (refused) return;
    const key = keyOf(game, state);
    if (!nodes.has(key)) nodes.set(key, { state, depth: node.depth + 1, from: new Set() });
    nodes.get(key).from.add(node);
  };
  for (const node of nodes.values()) {
    const { state } = node;
    if (nodes.size > most) return undefined;
    if (state.status !== "playing") continue;
    const adventurer = adventurerIn(game, state);
    rooms.add(adventurer.room);
    for (const { id } of game.world.things.filter((thing) => adventurer.ask("has", [thing.id]))) had.add(id);
    const results = state.delve
      ? outOfCave(game, state)
      : typed(state).flatMap((command) => outcomesOf(game, state, command, lucks));
    for (const result of results) note(node, result);
  }
  return { ...verdictOn(game, nodes), rooms, had, fired };
}
