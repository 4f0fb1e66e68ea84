import { derived, unique } from "../../core/collections.ts";
import { allDeeds } from "../../rules/world/deeds.ts";
import { type Action, going, type Thing, type World } from "../../rules/world/world.ts";
import { OWN_BODY } from "../paraphrases.ts";
import type { Reading } from "../reading.ts";
import { answer, commands, guessing, question, sureAnswer } from "../reading.ts";
import { PREPOSITIONS, spelled } from "../vocabulary.ts";
import { readAction } from "./actions.ts";
import { wayAcross, waysOut, wayTo, wayToRoom } from "./bearings.ts";
import { buying } from "./buying.ts";
import { clauseOf, isJust } from "./clause.ts";
import { type Context, isFruitful, patternsNear } from "./context.ts";
import { GREETING, intended, isWet, ruled } from "./intent.ts";
import { bestNamed, namesOf, the } from "./names.ts";
import { SELF } from "./nouns.ts";
import { likened } from "./thesaurus.ts";
import { whichWay } from "./travel.ts";
import { waiting } from "./waiting.ts";

/** Reads the few commands that do not have the shape of a verb and its things. `typed` is the verb, if that was one word. */
export function readIdiom(context: Context, verb: string, rest: string[], typed: string): Reading | undefined {
  if (rest.length === 0) return undefined;
  if (
    rest.at(-1)?.startsWith("pocket") &&
    /^(?:look|examine|search|pour|touch),(?:in,|the,|my,|coat,)*pockets?$/.test(`${verb},${rest}`)
  )
    return pockets(context, rest);
  switch (verb) {
    case "wait":
      return waiting(context, rest);
    case "look":
    case "examine":
      return looking(context, rest);
    case "push":
    case "roll":
    case "pull":
      return typed === "lift" ? undefined : pushing(context, verb, rest);
    case "follow":
    case "find":
      return seeking(context, verb, rest);
    case "launch":
      return launching(context, rest);
    case "ride":
      return driving(context, rest);
    case "take":
      return typed === "pick" && /^(?:pad)?lock$/.test(rest.at(-1) as string)
        ? instead(context, "unlock", rest)
        : (holding(context, rest, typed) ?? picking(context, rest));
    case "go":
      return typed === "return" && rest[0] !== "to" && isNear(context, rest.slice(0, [...rest, "to"].indexOf("to")))
        ? instead(context, "give", rest)
        : undefined;
    case "wear":
      return typed === "" ? puttingOn(context, rest) : undefined;
    case "buy":
      return buying(context, rest);
    case "pay":
      return rest[0] === "for" && patternsNear(context, verb).length === 0
        ? (buying(context, rest.slice(1)) ?? instead(context, "buy", rest.slice(1)))
        : undefined;
    case "attack":
      return patternsNear(context, verb)[0] ? undefined : gently(context, rest, typed);
    case "eat":
      return biting(context, rest, typed);
    case "pour":
      return emptying(context, rest);
    case "ask":
      return enquiring(context, rest);
    case "say":
      return saying(context, rest);
    case "shout":
      return calling(context, rest);
    case "hide":
      return context.adventurer.atlas.ruledVerbs.has(verb) ? undefined : hiding(context, rest);
    case "warm":
    case "rub":
    case "dry":
    case "scratch":
      return grooming(context, rest, typed);
    case "count":
      return counting(context, rest);
    default:
      return undefined;
  }
}

const instead = (context: Context, verb: string, rest: string[]): Reading =>
  readAction(context, verb, [verb, ...rest], 1);

const isNear = ({ nouns }: Context, name: string[]): boolean => !("kind" in nouns.phrase(name, 0, name.length));

/** To hold a handrail is not to carry it off. */
function holding({ adventurer, nouns }: Context, rest: string[], typed: string): Reading | undefined {
  const [thing] = /^(?:hold|grab)$/.test(typed)
    ? bestNamed(
        rest.filter((word) => !/^on(?:to)?$|^to$/.test(word)),
        nouns.inReach,
      )
    : [];
  if (!thing || !adventurer.is(thing.id, "fixed") || ruled(adventurer, { verb: "take", things: [thing.id] }))
    return undefined;
  const touch = ruled(adventurer, { verb: "touch", things: [thing.id] });
  return touch
    ? { kind: "commands", commands: [touch], guess: "near" }
    : sureAnswer(`You hold on to ${the(thing)} for a moment.`);
}

/** To take lemons is not to take the lemon tree. */
function picking({ adventurer, nouns }: Context, rest: string[]): Reading | undefined {
  const noun = rest.at(-1) as string;
  const fruit = noun.replace(/s$/, "");
  const [thing, another] = bestNamed(rest, nouns.inReach);
  if (
    another ||
    !thing?.name.startsWith(`${fruit} `) ||
    namesOf(thing).nouns.has(noun) ||
    (noun === fruit && !adventurer.atlas.things.has(fruit))
  )
    return undefined;
  return adventurer.is(thing.id, "fixed") && !ruled(adventurer, { verb: "take", things: [thing.id] })
    ? sureAnswer(`You can't get any ${noun} from ${the(thing)} just now.`)
    : undefined;
}

/** `warm my hands at the fire`, where the author has not named them. */
function grooming(context: Context, rest: string[], typed: string): Reading | undefined {
  const [part = ""] = rest.slice(Number(rest[0] === "my"));
  return (OWN_BODY.test(part) || SELF.has(part)) && !isNear(context, [part])
    ? sureAnswer(`You ${typed} ${SELF.has(part) ? "yourself" : `your ${part}`}, which changes little.`)
    : undefined;
}

/** There is no violence in `strike a match` or `break off some bread`. */
function gently(context: Context, rest: string[], typed: string): Reading | undefined {
  if (typed === "break" && rest[0] === "off") return instead(context, "take", rest.slice(1));
  return typed === "strike" && /match|tinder/.test(`${rest}`) ? instead(context, "switch_on", rest) : undefined;
}

/** To bite someone is not to eat them. */
function biting(context: Context, rest: string[], typed: string): Reading | undefined {
  const [{ id = "" } = {}] = bestNamed(rest, context.nouns.inReach);
  return typed === "bite" && context.adventurer.is(id, "character")
    ? guessing("near", instead(context, "attack", rest))
    : undefined;
}

/** `put kettle on` lacks a stove. */
function puttingOn({ adventurer, nouns }: Context, rest: string[]): Reading | undefined {
  const [thing, ...others] = bestNamed(rest, nouns.inReach).map(({ id }) => id);
  const isWorn = (id: string): boolean =>
    adventurer.is(id, "wearable") || !!ruled(adventurer, { verb: "wear", things: [id] });
  return thing && ![thing, ...others].some(isWorn) ? question("On what?", ["put", ...rest, "on"], "thing") : undefined;
}

/** Pockets that the author has not named are those of a coat, if there is more to that than its description. */
function pockets({ adventurer, nouns }: Context, rest: string[]): Reading | undefined {
  if (bestNamed(rest.slice(-1), nouns.inReach).length > 0) return undefined;
  const coat = [...bestNamed(["coat"], nouns.inReach), ...likened(adventurer, ["coat"], nouns.inReach)].find(
    ({ id }) =>
      adventurer.is(id, "container") || ["search", "examine"].some((verb) => ruled(adventurer, { verb, things: [id] })),
  );
  return coat ? commands({ verb: "search", things: [coat.id] }) : answer("You find nothing in the pockets.");
}

/** `say goodbye` is `goodbye`, unless a rule listens for the word. A greeting needs someone there to hear it. */
function saying(context: Context, rest: string[]): Reading | undefined {
  const { lexicon, adventurer } = context;
  const { meaning, rest: more } = lexicon.opening(rest) ?? {};
  const isCode = adventurer.atlas.world.rules.some(({ patterns }) =>
    patterns.some(({ word }) => word === rest.join(" ")),
  );
  const name = rest.includes("to") ? rest.slice(rest.lastIndexOf("to") + 1) : [];
  const [hearer] = isCode || !GREETING.test(rest.join(" ")) ? [] : bestNamed(name, adventurer.atlas.world.things);
  if (hearer && !isNear(context, name)) return instead(context, "talk", name);
  return meaning && /^(?:goodbye|thank|sorry)$/.test(meaning.id) && more?.length === 0 && !isCode
    ? commands({ verb: meaning.id, things: [] })
    : undefined;
}

/** `ask clerk which room he is in`, and `ask to see the register`. */
function enquiring(context: Context, rest: string[]): Reading | undefined {
  if (rest[0] === "to" && rest[1]) return instead(context, "ask", rest.with(0, "about"));
  const at = rest.findIndex(
    (word) => PREPOSITIONS.has(word) || /^(?:wh(?:at|o|en|y|ich|ere|ether)|how|if|that|i|im)$/.test(word),
  );
  const isClause = at >= 0 && !PREPOSITIONS.has(rest[at] as string) && rest[at + 1];
  return isClause && (!isNear(context, rest.slice(0, at)) || rest.some((word) => PREPOSITIONS.has(word)))
    ? instead(context, "ask", rest.toSpliced(at, 0, "about"))
    : undefined;
}

/** `empty sack` and `empty sack into chest`. Any liquid in it comes out first. */
function emptying(context: Context, rest: string[]): Reading | undefined {
  const { adventurer, nouns } = context;
  // In `pour oil from jug into can`, it is the jug that is tipped, if the oil is only a word.
  const [, stuff = "", jug, place] = /(.+) (?:from|out of) (.+) (?:in|into|to) (.+)/.exec(rest.join(" ")) ?? [];
  const isReal = ({ traits }: Thing): boolean => !traits.includes("fixed") || traits.includes("liquid");
  if (jug && !bestNamed(stuff.split(" "), adventurer.atlas.world.things).some(isReal))
    return instead(context, "pour", `${jug} into ${place}`.split(" "));
  const clause = clauseOf(nouns, "pour", rest, 0, []);
  const [holder = "", target] = "kind" in clause ? [] : clause.phrases.map(({ mentions }) => mentions[0]?.options[0]);
  const contents = nouns.inReach.filter(({ id }) => adventurer.placeOf(id) === holder && !adventurer.is(id, "fixed"));
  if (
    contents.length === 0 ||
    isWet(adventurer, holder) ||
    ruled(adventurer, { verb: "pour", things: target ? [holder, target] : [holder] })
  )
    return undefined;
  return commands(
    ...contents.map(({ id }) =>
      intended(adventurer, { verb: target ? "put" : "take", things: target ? [id, target] : [id] }),
    ),
  );
}

/** A hiding place may be a room of its own. */
function hiding(context: Context, [preposition = "", ...name]: string[]): Reading | undefined {
  const way = PREPOSITIONS.get(preposition) === "in" && wayToRoom(context, name);
  return way ? commands(going(way)) : undefined;
}

/** `call for help` is a shout, whatever is called for. A magic word works at any volume. */
function calling(context: Context, rest: string[]): Reading | undefined {
  const { adventurer, nouns } = context;
  if (!patternsNear(context, "shout")[0] && patternsNear(context, "say").some(({ word }) => word && isJust(word, rest)))
    return guessing("near", instead(context, "say", rest));
  const isThing = bestNamed(rest.slice(-1), nouns.inReach).length > 0;
  return isThing || adventurer.atlas.spokenVerbs.has("shout") ? undefined : commands({ verb: "shout", things: [] });
}

/** `examine me`, and `look up soup in the book`. */
function looking(context: Context, rest: string[]): Reading | undefined {
  const { nouns } = context;
  if (rest.length === 1 && rest[0] === "inside" && isNear(context, ["it"])) return instead(context, "search", ["it"]);
  if (rest.length === 1 && SELF.has(rest[0] as string) && bestNamed(rest, nouns.inReach).length === 0)
    return commands({ verb: "introspect", things: [] });
  const [, first, second, book] = (rest.includes("up") && /^(?:up (.+)|(.+) up) in (.+)$/.exec(rest.join(" "))) || [];
  if (book === undefined) return undefined;
  return instead(context, "read", `${book} about ${first ?? second}`.split(" "));
}

/** `push crate north`. In `push lever up`, the last word is only a preposition. */
function pushing(context: Context, verb: string, rest: string[]): Reading | undefined {
  const { lexicon, nouns, adventurer } = context;
  const [whole] = bestNamed(rest, nouns.inReach);
  const [door] = /^(?:open|shut)$/.test(`${rest.at(-1)}`) ? bestNamed(rest.slice(0, -1), nouns.inReach) : [];
  if (door && !ruled(adventurer, { verb, things: [door.id] }))
    return instead(context, rest.at(-1) === "open" ? "open" : "close", rest.slice(0, -1));
  if (whole && adventurer.is(whole.id, "pushable") && !ruled(adventurer, { verb, things: [whole.id] })) {
    nouns.remember([whole.id]);
    return question("Which way?", [verb, `#${whole.id}`], "direction");
  }
  const to = rest.findIndex((word) => /^(?:(?:in)?to|towards?)$/.test(word));
  const named = lexicon.direction(rest.slice(-1));
  const direction = named ?? (to > 0 ? wayTo(context, rest.slice(to + 1)) : undefined);
  const name = rest.slice(0, to > 0 ? to : -1);
  const meant = [
    ...bestNamed(name, nouns.inReach),
    ...nouns.inReach.filter(({ id }) => nouns.lastCalled(name.join()).includes(id)),
  ];
  const things = direction && !whole ? meant : [];
  const thing = things.find(({ id }) => adventurer.is(id, "pushable"));
  const isPlain =
    named && !PREPOSITIONS.has(rest.at(-1) as string) && bestNamed(rest.slice(-1), nouns.inReach).length === 0;
  const { id } = thing ?? (verb === "push" && isPlain ? things[0] : undefined) ?? {};
  if (id === undefined || (verb !== "push" && ruled(adventurer, { verb, things: [id] }))) return undefined;
  if (!named && patternsNear(context, verb).some((pattern) => pattern.things.length > 1)) return undefined;
  nouns.remember([id]);
  return commands({ verb: "push", things: [id], direction });
}

function launching({ adventurer, nouns }: Context, rest: string[]): Reading | undefined {
  const [{ id = "" } = {}] = bestNamed(rest, nouns.inReach);
  return adventurer.is(id, "vehicle") && !adventurer.atlas.ruledVerbs.has("launch") ? whichWay() : undefined;
}

/** `row north`, in a vehicle. */
function driving(context: Context, rest: string[]): Reading | undefined {
  const { lexicon, adventurer } = context;
  const direction = lexicon.direction(rest.slice(-1));
  if (adventurer.atlas.ruledVerbs.has("ride")) return undefined;
  if (!adventurer.seat) {
    const boarding = direction && instead(context, "ride", rest.slice(0, -1));
    if (boarding && boarding.kind === "commands" && isFruitful(context, boarding.commands[0] as Action))
      return commands(...boarding.commands, going(direction));
    return rest[0] === "across" ? whichWay() : undefined;
  }
  const isAimed = /^(?:to|towards?|for|across|back|on)$/.test(rest[0] as string);
  if (rest[0] === "away") return whichWay();
  const way = direction ?? (isAimed ? wayTo(context, rest.slice(1)) : undefined);
  if (way) return commands(going(way));
  const across = rest[0] === "across" && wayAcross(adventurer);
  if (across) return commands(going(across));
  return isAimed ? whichWay() : undefined;
}

const walkersIn = derived(({ rules }: World) =>
  rules
    .flatMap(({ deeds }) => allDeeds(deeds))
    .flatMap((deed) => (deed.kind === "move" && deed.walks ? deed.thing : [])),
);

/** Someone who is just next door can be followed. */
function seeking(context: Context, verb: string, rest: string[]): Reading | undefined {
  const { adventurer, nouns } = context;
  const { atlas, room } = adventurer;
  const [near] = bestNamed(rest, nouns.inReach);
  if (near && verb === "follow" && !atlas.ruledVerbs.has(verb) && !adventurer.is(near.id, "character"))
    return whichWay();
  if (near && verb === "find" && !atlas.ruledVerbs.has(verb) && adventurer.ask("has", [near.id]))
    return answer(`You have ${the(near)} with you.`);
  if (near || atlas.spokenVerbs.has(verb)) return undefined;
  if (verb === "find")
    return isNear(context, rest) ? undefined : answer("Not here, at any rate. You will have to look elsewhere.");
  const sought = [...bestNamed(rest, atlas.world.things).map(({ id }) => id), ...nouns.lastCalled(rest.join(" "))];
  const rooms = sought
    .filter((id) => adventurer.is(id, "character") || walkersIn(atlas.world).includes(id))
    .map((id) => adventurer.placeOf(id));
  const shown = waysOut(adventurer);
  const exit = atlas.room(room).exits.find(({ to = "", direction }) => rooms.includes(to) && shown.includes(direction));
  return exit && commands(going(exit.direction));
}

function counting({ adventurer, nouns }: Context, rest: string[]): Reading | undefined {
  const things = adventurer.atlas.ruledVerbs.has("count")
    ? []
    : unique([...bestNamed(rest, nouns.inReach), ...likened(adventurer, rest, nouns.inReach)]);
  const held = things.filter(({ id }) => adventurer.ask("has", [id])).length;
  return things[0]?.pluralName
    ? answer(
        `You make it ${spelled(things.length)}${held && held < things.length ? `, of which you have ${spelled(held)}` : ""}.`,
      )
    : undefined;
}
