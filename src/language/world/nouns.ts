import { derived, grouped, mapped } from "../../core/collections.ts";
import { listed } from "../../core/words.ts";
import type { Adventurer } from "../../rules/world/adventurer.ts";
import type { World } from "../../rules/world/world.ts";
import { PLAYER, type Thing } from "../../rules/world/world.ts";
import { OWN_BODY } from "../paraphrases.ts";
import { answer, type Conversation, type Reading, stockAnswer } from "../reading.ts";
import { ARTICLES, FROM_FLOOR, NUMBERS, PREPOSITIONS } from "../vocabulary.ts";
import { ruled } from "./intent.ts";
import { bestNamed, isPlural, namesOf, proseOf, the, wordsKnownIn } from "./names.ts";
import { likened } from "./thesaurus.ts";

/** One name in a command: the things that it could mean, and where its words stand. */
export interface Mention {
  options: string[];
  from: number;
  to: number;
  /** How many of them are meant, if that was said. A plural means all. */
  count?: number;
  /** What is meant if the options can't sensibly be: for `it` the box, after `put key in box`. */
  otherwise?: string;
}

/** A name, a list of names, or `all` with the mentions as its exceptions. */
export interface Phrase {
  mentions: Mention[];
  all: boolean;
}

const ALL = new Set(["all", "everything", "both", "each", "every"]);
const EXCEPT = new Set(["except", "but"]);
export const SELF = new Set(["me", "myself", "self"]);
const PRONOUNS = new Map<string, "it" | "him" | "her" | "them">([
  ["it", "it"],
  ["that", "it"],
  ["this", "it"],
  ["him", "him"],
  ["her", "her"],
  ["them", "them"],
  ["these", "them"],
  ["those", "them"],
]);

const PEOPLE = /^(?:(man|boy|brother)|(woman|girl|lady|sister)|(animal|bird|beast|creature)|child|person|stranger)$/;

const SUBJECTS = { it: "it", him: "he", her: "she", them: "they" };

const pronounsIn = derived(({ things }: World) => new Set<string | undefined>(things.map(({ pronoun }) => pronoun)));

const thingsByName = derived(({ things }: World) => grouped(things, (thing) => namesOf(thing).full));

/** Finds what the names in one command refer to, among the things within reach. */
export class Nouns {
  private reachable: Thing[] | undefined;
  private byName: Map<string, Thing[]> | undefined;

  constructor(
    private readonly adventurer: Adventurer,
    private readonly conversation: Conversation,
  ) {}

  get inReach(): Thing[] {
    this.reachable ??= mapped(this.adventurer.inReach(), (id) => this.adventurer.atlas.thing(id));
    return this.reachable;
  }

  /** Whether something else within reach has the same name. */
  hasNamesake(thing: Thing): boolean {
    const namesakes = thingsByName(this.adventurer.atlas.world).get(namesOf(thing).full) as Thing[];
    if (namesakes.length === 1) return false;
    this.byName ??= grouped(this.inReach, (each) => namesOf(each).full);
    return this.byName.get(namesOf(thing).full)?.some((other) => other !== thing) ?? false;
  }

  /** Reads `words[from..to]` as a phrase, or says why it is not one. */
  phrase(words: string[], from: number, to: number): Phrase | Reading {
    const whole = this.named(words, from, to);
    if (whole) return { mentions: [whole], all: false };
    if (ALL.has(words[from] as string)) return this.all(words, from, to);
    const mentions: Mention[] = [];
    for (let start = from, end = from; start < to; start = ++end) {
      while (end < to && words[end] !== "and" && words[end] !== ",") end++;
      const found = start === end ? [] : this.mentions(words, start, end);
      if (!Array.isArray(found)) return found;
      mentions.push(...found);
    }
    return mentions.length > 0 ? { mentions, all: false } : answer("I didn't catch what you meant.");
  }

  /** A phrase that goes on to say where its things are: `key in box`, `all from bag`. */
  located(words: string[], from: number, to: number): Phrase | undefined {
    const at = words.slice(0, to).findIndex((word, i) => i > from && PREPOSITIONS.has(word));
    if (at < 0) return undefined;
    const what = this.phrase(words, from, at);
    const place = this.phrase(words, at + (words[at + 1] === "of" ? 2 : 1), to);
    const holders =
      "kind" in place
        ? FROM_FLOOR.test(words.slice(at, to).join(" ")) && [this.adventurer.room]
        : place.mentions[0]?.options;
    if ("kind" in what || !holders || (what.all && what.mentions[0])) return undefined;
    const loose = (): string[] => this.adventurer.inReach().filter((id) => !this.adventurer.is(id, "fixed"));
    const named = what.all ? [{ options: loose(), from, to, count: Number.POSITIVE_INFINITY }] : what.mentions;
    const mentions = named.map((mention) => ({
      ...mention,
      options: mention.options.filter((id) => holders.includes(this.adventurer.placeOf(id))),
    }));
    if (mentions.every(({ options }) => options[0])) return { mentions, all: false };
    // A key may hang from a hook only in the prose. But in `put key in box on shelf`, it is the box that is somewhere.
    return !what.all && (words[to] === "with" || /^(?:from|off|out)$/.test(`${words[at]}`)) ? what : undefined;
  }

  /** Asks which thing a mention means. */
  which(words: string[], { options, from, to }: Mention): Reading {
    const things = options.map((id) => this.adventurer.atlas.thing(id));
    const alike = new Set(things.map(({ name }) => name)).size < things.length;
    const labels = things.map((thing, i) =>
      alike ? `${the(thing)} ${this.whereabouts(thing)} (${i + 1})` : the(thing),
    );
    return {
      kind: "question",
      text: `Which do you mean: ${listed(labels, "or")}?`,
      question: { before: words.slice(0, from), after: words.slice(to), expects: "thing", options },
    };
  }

  /** Lets the next `it`, `them`, `him` or `her` refer to these things. */
  remember(things: string[], second?: string): void {
    const { conversation, adventurer } = this;
    const id = things.at(-1);
    if (id === undefined) return;
    const thing = adventurer.atlas.thing(id);
    if (things.length > 1 || this.answersTo(thing, "them")) conversation.them = things;
    if (thing.pronoun === undefined || thing.pronoun === "it") {
      // What has been poured is gone.
      conversation.it = second && adventurer.is(id, "liquid") ? second : id;
      conversation.second = second ?? things.at(-2);
    }
    if (this.answersTo(thing, "him")) conversation.him = id;
    if (this.answersTo(thing, "her")) conversation.her = id;
  }

  /** What a pronoun last meant, wherever that is now. */
  lastCalled(word: string): string[] {
    const pronoun = PRONOUNS.get(word);
    const meant = [(pronoun && this.conversation[pronoun]) ?? []].flat();
    return meant.filter((id) => this.adventurer.atlas.things.has(id));
  }

  /** A character whose pronoun is not given answers to any that the author has given to nobody. */
  private answersTo({ id, pronoun, plural }: Thing, word: "it" | "him" | "her" | "them"): boolean {
    const wanted = SUBJECTS[word];
    if (pronoun) return pronoun === wanted;
    if (word === "them" || word === "it") return word === "them" && plural;
    return this.adventurer.is(id, "character") && !pronounsIn(this.adventurer.atlas.world).has(wanted);
  }

  /** A phrase that begins with `all`, `both` or the like. */
  private all(words: string[], from: number, to: number): Phrase | Reading {
    const next = words[from + 1] as string;
    if (from + 1 === to) {
      const { them, it = "" } = this.conversation;
      const pair =
        words[from] === "both" && them?.length === 2 && them.includes(it) && this.referents("them", from, to);
      return Array.isArray(pair) ? { mentions: pair, all: false } : { mentions: [], all: true };
    }
    if (EXCEPT.has(next) && from + 2 < to) {
      const exceptions = this.phrase(words, from + (words[from + 2] === "for" ? 3 : 2), to);
      return "kind" in exceptions ? exceptions : { ...exceptions, all: true };
    }
    const kind = this.phrase(words, from + (next === "of" ? 2 : 1), to);
    if ("kind" in kind || kind.all) return kind;
    if (next === "and" || next === ",") return { mentions: [], all: true };
    return { mentions: kind.mentions.map((mention) => ({ ...mention, count: Number.POSITIVE_INFINITY })), all: false };
  }

  /** One name, perhaps with a number before it. */
  private named(words: string[], from: number, to: number): Mention | undefined {
    const typed = words.slice(from, to);
    const things = bestNamed(typed, this.inReach);
    // `biscuits` are not the biscuit tin.
    const several = things.length > 1 ? things.filter((thing) => isPlural(typed, thing)) : [];
    if (several[1]) return { options: mapped(several, ({ id }) => id), from, to, count: Number.POSITIVE_INFINITY };
    if (things[0]) {
      // `drop tea` is about the cup of tea in hand, and not the sign.
      const otherwise = this.adventurer.is(things[0].id, "scenery")
        ? this.inReach.find(({ id, name }) => name.endsWith(` ${typed.at(-1)}`) && this.adventurer.ask("has", [id]))?.id
        : undefined;
      return { options: mapped(things, ({ id }) => id), from, to, otherwise };
    }
    const [first = "", ...name] = typed
      .join(" ")
      .replace(/^(?:the )?(?:an)?other\b|^any\b/, "one")
      .split(" ");
    const count = /^\d+$/.test(first) ? Number(first) : NUMBERS.indexOf(first);
    const counted =
      count > 0 ? this.countable(name.filter((word) => word !== "of" && word !== "more")) : this.described(typed);
    return counted[0] && { options: counted.map(({ id }) => id), from, to, count: count > 0 ? count : undefined };
  }

  /** What a number counts. With no name, it is the copies of what was last spoken of. */
  private countable(name: string[]): Thing[] {
    if (!/^(?:them|one|)$/.test(name.join(" "))) return bestNamed(name, this.inReach);
    const { pluralName } = this.adventurer.atlas.things.get(this.conversation.it ?? "") ?? {};
    return this.inReach.filter((thing) => pluralName && thing.pluralName === pluralName);
  }

  private mentions(words: string[], from: number, to: number): Mention[] | Reading {
    const named = this.named(words, from, to);
    if (named) return [named];
    const typed = words.slice(from, to);
    const word = typed.join(" ");
    if (PRONOUNS.has(word)) return this.referents(word, from, to);
    const bare = typed.filter((each) => !ARTICLES.has(each));
    // In `old man` the first word is an adjective, but not in `give penny man`.
    const isOne =
      bare.length === 1 || (bare.length === 2 && !PREPOSITIONS.has(`${bare[0]}`) && !this.named(bare, 0, 1));
    const [person, another] = isOne ? this.peopleCalled(bare.at(-1) as string) : [];
    if (person && !another) return [{ options: [person.id], from, to }];
    const alike = likened(this.adventurer, bare, this.inReach);
    if (alike.length > 0) return [{ options: alike.map(({ id }) => id), from, to }];
    if (SELF.has(word)) return answer("That is not something to do to yourself.");
    if (!this.adventurer.canSee())
      return stockAnswer("too_dark", "It is too dark to make out anything that you aren't carrying.");
    const end = bare.findIndex((each) => PREPOSITIONS.has(each));
    const name = (end > 0 && !this.named(bare, 0, end) ? bare.slice(0, end) : bare).join(" ");
    if (name === "") return answer("I didn't catch what you meant.");
    if (OWN_BODY.test(name)) return answer(`You needn't trouble with your ${name}.`);
    // `give gander biscuit` lacks a gander.
    const missing = bestNamed(name.split(" "), this.adventurer.atlas.world.things)[0]
      ? name
      : this.absentIn(name.split(" "));
    return stockAnswer("not_here", `You can't see any “${missing ?? name}” here.`, name);
  }

  /** The first of some words that is a noun for something elsewhere, and for nothing here. */
  absentIn(words: string[]): string | undefined {
    const { world } = this.adventurer.atlas;
    return words.find(
      (word) =>
        wordsKnownIn(world).has(word) &&
        !bestNamed([word], this.inReach)[0] &&
        world.things.some((thing) => namesOf(thing)[thing.article ? "nouns" : "words"].has(word)),
    );
  }

  /** Those whom a word such as `man` or `bird` fits, unless the author has given it to something. */
  private peopleCalled(word: string): Thing[] {
    const { adventurer } = this;
    const [anyone, him, her, beast] = PEOPLE.exec(word) ?? [];
    if (!anyone || wordsKnownIn(adventurer.atlas.world).has(word)) return [];
    const talks = ({ id, greeting }: Thing): boolean =>
      !!(greeting ?? ruled(adventurer, { verb: "talk", things: [id] }));
    return this.inReach.filter((thing) =>
      beast
        ? adventurer.is(thing.id, "character") && thing.article !== "" && !thing.pronoun?.endsWith("he")
        : talks(thing) && (!(him || her) || this.answersTo(thing, him ? "him" : "her")),
    );
  }

  /** The things that a name fits but for its first word, which their own prose or the room's has: `ninth tomb`, `cottage door`, `north door`. */
  private described(typed: string[]): Thing[] {
    const { atlas } = this.adventurer;
    const room = atlas.room(this.adventurer.room);
    const bare = typed.filter((word) => !ARTICLES.has(word));
    const [first = "", ...name] = bare;
    if (PREPOSITIONS.has(first) || first.length < 4 || !name[0] || bestNamed(bare, atlas.world.things)[0]) return [];
    const isOwn = bestNamed([first], this.inReach).length > 0;
    return bestNamed(name, this.inReach).filter(
      (thing) =>
        [thing, room].some((each) => proseOf(each).includes(` ${first} ${name[0]} `)) ||
        room.exits.some(({ door, direction }) => door === thing.id && direction === first.replace(/ern$/, "")) ||
        (!isOwn && atlas.doors.has(thing.id) && proseOf(room).includes(` ${first.replace(/s$/, "")} `)),
    );
  }

  /** What the player last called so, or else whoever is here and fits it, as the game has just named them. */
  private referents(word: string, from: number, to: number): Mention[] | Reading {
    const pronoun = PRONOUNS.get(word) ?? "it";
    const meant = [this.conversation[pronoun] ?? (pronoun === "them" ? this.conversation.him : undefined) ?? []].flat();
    const present = this.inReach.filter(({ id }) => meant.includes(id));
    const otherwise = pronoun === "it" ? this.inReach.find(({ id }) => id === this.conversation.second)?.id : undefined;
    if (present.length > 0) return present.map(({ id }) => ({ options: [id], from, to, otherwise }));
    if (otherwise) return [{ options: [otherwise], from, to }];
    const fitting = this.inReach.filter(
      (thing) => (thing.pronoun || pronoun !== "them") && this.answersTo(thing, pronoun),
    );
    const sure = fitting.filter((thing) => thing.pronoun);
    const vessels = this.inReach.filter(({ id }) => pronoun === "her" && this.adventurer.is(id, "vehicle"));
    const options = ([sure, fitting].find(([any]) => any) ?? vessels).map(({ id }) => id);
    if (options.length > 0 && (pronoun !== "it" || meant.length === 0)) return [{ options, from, to }];
    return answer(
      meant.length === 0 ? `“${word}” doesn't refer to anything yet.` : `What you called “${word}” isn't here now.`,
    );
  }

  private whereabouts({ id }: Thing): string {
    const place = this.adventurer.placeOf(id);
    const holder = this.adventurer.atlas.things.get(place);
    if (holder) return `${this.adventurer.is(place, "surface") ? "on" : "in"} ${the(holder)}`;
    return place === PLAYER ? "that you have" : "here";
  }
}
