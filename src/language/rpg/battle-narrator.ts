import { best, unique } from "../../core/collections.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import type { BattleEvent, Blow } from "../../rules/rpg/combat/battle.ts";
import { breedOf } from "../../rules/rpg/combat/fighter.ts";
import { type Combat, indexOf } from "../../rules/rpg/combat/rulebook.ts";
import {
  artOf,
  aside,
  joined,
  line,
  type Part,
  type Passage,
  paragraphs,
  pictureOf,
  prose,
  toned,
  wordsIn,
} from "../passage.ts";
import { affinity } from "./wording.ts";

/** The lines that tell what effects do between moves, which run on from one another. */
const upkeepLines = new WeakSet<Passage>();

const subject = (who: string): Part => (who === "" ? "You" : toned("thing", who));
const object = (who: string): Part => (who === "" ? "you" : toned("thing", who));
/** "You fall", "Goblin falls". */
const does = (who: string, verb: string, third = `${verb}s`): Part[] => [subject(who), ` ${who === "" ? verb : third}`];

/** Whom a spell with no single target is aimed at. */
function crowdFor(combat: Combat, { spell, isFoe }: BattleEvent & { what: "cast" }): string {
  const { target } = indexOf(combat).spells.get(spell) ?? {};
  if (target === "self") return "itself";
  if (target === "friends") return isFoe ? "its side" : "your side";
  return isFoe ? "you" : "your foes";
}

function remarksOn({ critical, dice, taken, element, stance, guarded, absorbed }: Blow, isAtHero: boolean): string {
  const remarks = [
    dice.length > 0 && `rolled ${dice.join(", ")}`,
    critical && "critical",
    stance && `your stance ${(stance === "won") === isAtHero ? "loses" : "wins"}`,
    taken !== 100 && affinity(element, taken),
    guarded && "guarded",
    absorbed > 0 && `${absorbed} absorbed`,
  ].filter(Boolean);
  return remarks.length > 0 ? ` (${remarks.join("; ")})` : "";
}

type Of<What> = BattleEvent & { what: What };
type Flow = Of<"damage" | "heal" | "restore" | "drain">;

const ENDS_IN_PREPOSITION = /\b(?:at|on|onto|into|over|to|with|for|towards|through|from|against|round|around|upon)$/;

function introduction(combat: Combat, event: Of<"began">, isFull: boolean): Passage[] {
  const breeds = unique(event.breeds).map((id) => breedOf(combat, id));
  const leader = best(breeds, ({ boss, level }) => Number(boss) * 1000 + level);
  return [
    ...artOf(isFull ? leader?.art : undefined),
    ...pictureOf(isFull ? leader?.picture : undefined),
    ...paragraphs(leader?.say ?? ""),
    prose("You face ", ...joined(event.names.map((name) => [toned("thing", name)])), "."),
  ];
}

function casting(combat: Combat, event: Of<"cast">): Passage {
  const { who, name, verb, spell } = event;
  const target = event.target === who ? undefined : event.target;
  if (spell === combat.flee.id) return line("You turn to run.");
  if (verb && who !== "") {
    const aim = event.target === who ? "itself" : target;
    const crowd = ENDS_IN_PREPOSITION.test(verb) ? [` ${crowdFor(combat, event)}`] : [];
    return line(subject(who), ` ${verb}`, ...(aim === undefined ? crowd : [" ", object(aim)]), ".");
  }
  if (spell === combat.attack && target !== undefined) return line(...does(who, "attack"), " ", object(target), ".");
  return line(
    ...does(who, "use"),
    " ",
    toned("strong", name),
    ...(target === undefined ? [] : [" on ", object(target)]),
    ".",
  );
}

/** Adds to the line so far, if there is one. */
function following(earlier: Passage | undefined, ...parts: Part[]): Passage[] {
  if (earlier === undefined) return [line(...parts)];
  earlier.parts.push(" ", ...parts);
  return [];
}

/** What effects do at the end of a round shares a line of its own. */
function upkeep(earlier: Passage | undefined, ...parts: Part[]): Passage[] {
  if (earlier && upkeepLines.has(earlier)) return following(earlier, ...parts);
  const passage = line(...parts);
  upkeepLines.add(passage);
  return [passage];
}

/** The copies of an effect that stacks would each say the same. */
const endsWith = (earlier: Passage | undefined, parts: Part[]): boolean =>
  earlier !== undefined && wordsIn(earlier).endsWith(wordsIn(line(...parts)));

function harm({ who, amount, blow, source }: Flow, earlier: Passage | undefined, isFull: boolean): Passage[] {
  const tone = who === "" ? "bad" : "strong";
  const remarks = toned("faint", blow && isFull ? remarksOn(blow, who === "") : "");
  const aimedAt = earlier?.parts.at(-2);
  if (blow && earlier && (typeof aimedAt === "string" ? aimedAt.trim() : aimedAt?.text) === (who || "you")) {
    earlier.parts.splice(-1, 1, ": ", toned(tone, `${amount || "no"} damage`), remarks, ".");
    return [];
  }
  const parts = [
    ...does(who, "take"),
    " ",
    toned(tone, `${amount || "no damage"}`),
    ...(source ? [` from ${source}`] : []),
  ];
  return (source && source !== "reflection" ? upkeep : following)(earlier, ...parts, remarks, ".");
}

function flow(event: Flow, earlier: Passage | undefined, isFull: boolean): Passage[] {
  const { who, amount, source, what } = event;
  const change = what === "heal" ? toned("good", `${amount} health`) : toned("magic", `${amount} mana`);
  const parts = [...does(who, what === "drain" ? "lose" : "regain"), " ", change];
  if (amount === 0) return [];
  if (!source || source === "leech") return following(earlier, ...parts, ".");
  return isFull ? upkeep(earlier, ...parts, ` from ${source}.`) : [];
}

function auraNews(
  combat: Combat,
  event: Of<"gained" | "dispelled" | "faded">,
  earlier: Passage | undefined,
): Passage[] {
  const { name = event.aura, good, turns } = indexOf(combat).auras.get(event.aura) ?? {};
  const named = toned(good ? "good" : "gold", name);
  if (event.what === "gained") return following(earlier, ...does(event.who, good ? "gain" : "suffer"), " ", named, ".");
  if (event.what === "dispelled")
    return endsWith(earlier, [named, " ends."]) ? [] : following(earlier, named, " ends.");
  const fading = [named, " wears off", ...(event.who ? [" ", object(event.who)] : []), "."];
  // An effect of one turn was only ever for that round.
  return turns === 1 || endsWith(earlier, fading) ? [] : upkeep(earlier, ...fading);
}

/** Each move is one line, with what came of it. `earlier` is the line so far, which this may add to. */
export function narrateBattle(
  { campaign: { combat }, hero }: HeroContext,
  event: BattleEvent,
  earlier: Passage | undefined,
): Passage[] {
  const isFull = !hero.isBrief;
  switch (event.what) {
    case "began":
      return introduction(combat, event, isFull);
    case "rolled":
      return isFull
        ? [aside(`Initiative: ${event.rolls.map(([who, roll]) => `${who || "you"} ${roll}`).join(", ")}`)]
        : [];
    case "cast":
      return [casting(combat, event)];
    case "missed":
      return following(earlier, toned("faint", `It misses ${event.who || "you"}.`));
    case "damage":
      return harm(event, earlier, isFull);
    case "heal":
    case "restore":
    case "drain":
      return flow(event, earlier, isFull);
    case "gained":
    case "dispelled":
    case "faded":
      return auraNews(combat, event, earlier);
    case "interrupted":
      return [line(...does(event.who, "are", "is"), " thrown off balance, and the move fails.")];
    case "summoned":
      return following(earlier, subject(event.who), " joins the fight.");
    case "phase":
      return paragraphs(event.say);
    case "stunned":
      return [line(subject(event.who), " cannot act.")];
    case "wasted":
      return [line(...does(event.who, "falter"), ".")];
    case "fell":
      return following(earlier, ...does(event.who, "fall"), ".");
    case "fled":
      return event.who === "" ? [] : following(earlier, subject(event.who), " runs away.");
    case "caught":
      return following(earlier, ...does(event.who, "fail"), " to get away.");
  }
}
