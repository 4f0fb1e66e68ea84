import { unique } from "../../core/collections.ts";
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

function remarksOn({ critical, dice, taken, element, stance, guarded, absorbed }: Blow): string {
  const remarks = [
    dice.length > 0 && `rolled ${dice.join(", ")}`,
    critical && "critical",
    stance && `${stance === "won" ? "better" : "worse"} stance`,
    taken !== 100 && affinity(element, taken),
    guarded && "guarded",
    absorbed > 0 && `${absorbed} absorbed`,
  ].filter(Boolean);
  return remarks.length > 0 ? ` (${remarks.join("; ")})` : "";
}

/** Each move is one line, with what came of it. `earlier` is the line so far, which this may add to. */
export function narrateBattle(
  { campaign, hero }: HeroContext,
  event: BattleEvent,
  earlier: Passage | undefined,
): Passage[] {
  const { combat } = campaign;
  const isFull = !hero.isBrief;
  const following = (...parts: Part[]): Passage[] => {
    if (earlier === undefined) return [line(...parts)];
    earlier.parts.push(" ", ...parts);
    return [];
  };
  const upkeep = (...parts: Part[]): Passage[] => {
    const passage = line(...parts);
    // The copies of an effect that stacks would each say the same.
    if (earlier && upkeepLines.has(earlier))
      return event.what === "faded" && wordsIn(earlier).endsWith(wordsIn(passage)) ? [] : following(...parts);
    upkeepLines.add(passage);
    return [passage];
  };
  const auraName = (id: string): Part => {
    const { name = id, good } = indexOf(combat).auras.get(id) ?? {};
    return toned(good ? "good" : "gold", name);
  };
  switch (event.what) {
    case "began": {
      const breeds = unique(event.breeds).map((id) => breedOf(combat, id));
      const leader = breeds.reduce((a, b) =>
        Number(b.boss) * 1000 + b.level > Number(a.boss) * 1000 + a.level ? b : a,
      );
      return [
        ...artOf(isFull ? leader.art : undefined),
        ...pictureOf(isFull ? leader.picture : undefined),
        ...paragraphs(leader.say ?? ""),
        prose("You face ", ...joined(event.names.map((name) => [toned("thing", name)])), "."),
      ];
    }
    case "rolled":
      return isFull
        ? [aside(`Initiative: ${event.rolls.map(([who, roll]) => `${who || "you"} ${roll}`).join(", ")}`)]
        : [];
    case "cast": {
      const { who, name, verb, spell } = event;
      const isOwn = event.target === who;
      const target = isOwn ? (verb && who !== "" ? "itself" : undefined) : event.target;
      if (spell === combat.flee.id) return [line("You turn to run.")];
      const needsObject = /\b(?:at|on|onto|into|over|to|with|for|towards|through|from|against|round|around|upon)$/.test(
        verb ?? "",
      );
      if (verb && who !== "")
        return [
          line(
            subject(who),
            ` ${verb}`,
            ...(target !== undefined ? [" ", object(target)] : needsObject ? [` ${crowdFor(combat, event)}`] : []),
            ".",
          ),
        ];
      if (spell === combat.attack && target !== undefined)
        return [line(...does(who, "attack"), " ", object(target), ".")];
      return [
        line(
          ...does(who, "use"),
          " ",
          toned("strong", name),
          ...(target === undefined ? [] : [" on ", object(target)]),
          ".",
        ),
      ];
    }
    case "missed":
      return following(toned("faint", `It misses ${event.who || "you"}.`));
    case "damage": {
      const { who, amount, blow, source } = event;
      const aimedAt = earlier?.parts.at(-2);
      if (blow && earlier && (typeof aimedAt === "string" ? aimedAt.trim() : aimedAt?.text) === (who || "you")) {
        earlier.parts.splice(
          -1,
          1,
          ": ",
          toned(who === "" ? "bad" : "strong", `${amount || "no"} damage`),
          toned("faint", isFull ? remarksOn(blow) : ""),
          ".",
        );
        return [];
      }
      const parts = [
        ...does(who, "take"),
        " ",
        toned(who === "" ? "bad" : "strong", amount === 0 ? "no damage" : `${amount}`),
      ];
      const rest = [...(source ? [` from ${source}`] : []), toned("faint", blow && isFull ? remarksOn(blow) : ""), "."];
      return source && source !== "reflection" ? upkeep(...parts, ...rest) : following(...parts, ...rest);
    }
    case "heal":
    case "restore":
    case "drain": {
      const { who, amount, source, what } = event;
      const parts = [
        ...does(who, what === "drain" ? "lose" : "regain"),
        " ",
        toned(what === "heal" ? "good" : "magic", `${amount} ${what === "heal" ? "health" : "mana"}`),
      ];
      if (amount === 0) return [];
      if (!source || source === "leech") return following(...parts, ".");
      return isFull ? upkeep(...parts, ` from ${source}.`) : [];
    }
    case "gained":
      return following(
        ...does(event.who, indexOf(combat).auras.get(event.aura)?.good ? "gain" : "suffer"),
        " ",
        auraName(event.aura),
        ".",
      );
    case "dispelled": {
      const ends = [auraName(event.aura), " ends."];
      // Each copy of a stack is dispelled in turn.
      return earlier && wordsIn(earlier).endsWith(wordsIn(line(...ends))) ? [] : following(...ends);
    }
    case "faded": {
      // It was only ever for one round.
      if (indexOf(combat).auras.get(event.aura)?.turns === 1) return [];
      return upkeep(auraName(event.aura), " wears off", ...(event.who ? [" ", object(event.who)] : []), ".");
    }
    case "interrupted":
      return [line(...does(event.who, "are", "is"), " thrown off balance, and the move fails.")];
    case "summoned":
      return following(subject(event.who), " joins the fight.");
    case "phase":
      return paragraphs(event.say);
    case "stunned":
      return [line(subject(event.who), " cannot act.")];
    case "wasted":
      return [line(...does(event.who, "falter"), ".")];
    case "fell":
      return following(...does(event.who, "fall"), ".");
    case "fled":
      return event.who === "" ? [] : following(subject(event.who), " runs away.");
    case "caught":
      return following(...does(event.who, "fail"), " to get away.");
  }
}
