import { grouped, mapped } from "../../core/collections.ts";
import { listed } from "../../core/words.ts";
import type { Adventurer } from "../../rules/world/adventurer.ts";
import { PLAYER, type Thing } from "../../rules/world/world.ts";
import { answer, type Conversation, type Reading } from "../reading.ts";
import { ARTICLES } from "../vocabulary.ts";
import { bestNamed, namesOf, the } from "./names.ts";

/** One name in a command: the things that it could mean, and where its words stand. */
export interface Mention {
  options: string[];
  from: number;
  to: number;
}

/** A name, a list of names, or `all` with the mentions as its exceptions. */
export interface Phrase {
  mentions: Mention[];
  all: boolean;
}

const ALL = new Set(["all", "everything"]);
const EXCEPT = new Set(["except", "but"]);
const SELF = new Set(["me", "myself", "self"]);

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
    this.byName ??= grouped(this.inReach, (each) => namesOf(each).full);
    return this.byName.get(namesOf(thing).full)?.some((other) => other !== thing) ?? false;
  }

  /** Reads `words[from..to]` as a phrase, or says why it is not one. */
  phrase(words: string[], from: number, to: number): Phrase | Reading {
    const options = mapped(bestNamed(words.slice(from, to), this.inReach), ({ id }) => id);
    if (options.length > 0) return { mentions: [{ options, from, to }], all: false };

    if (ALL.has(words[from] as string)) {
      if (from + 1 === to) return { mentions: [], all: true };
      if (EXCEPT.has(words[from + 1] as string) && from + 2 < to) {
        const exceptions = this.phrase(words, from + (words[from + 2] === "for" ? 3 : 2), to);
        return "kind" in exceptions ? exceptions : { ...exceptions, all: true };
      }
      const kind = this.phrase(words, from + 1, to);
      if ("kind" in kind || kind.all) return kind;
      return { mentions: kind.mentions.flatMap((m) => m.options.map((id) => ({ ...m, options: [id] }))), all: false };
    }

    const mentions: Mention[] = [];
    for (let start = from, end = from; start < to; start = ++end) {
      while (end < to && words[end] !== "and" && words[end] !== ",") end++;
      const found = start === end ? [] : this.mentions(words, start, end);
      if (!Array.isArray(found)) return found;
      mentions.push(...found);
    }
    return mentions.length > 0 ? { mentions, all: false } : answer("I didn't catch what you meant.");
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
  remember(things: string[]): void {
    const [id] = things;
    if (id === undefined) return;
    if (things.length > 1 || this.adventurer.atlas.thing(id).plural) this.conversation.them = things;
    if (things.length === 1) this.conversation.it = id;
    if (things.length === 1 && this.adventurer.is(id, "character")) this.conversation.him = id;
  }

  private mentions(words: string[], from: number, to: number): Mention[] | Reading {
    const typed = words.slice(from, to);
    const options = bestNamed(typed, this.inReach).map(({ id }) => id);
    if (options.length > 0) return [{ options, from, to }];

    const word = typed.join(" ");
    const { it, him, them } = this.conversation;
    const pronouns = new Map([
      ["it", it],
      ["that", it],
      ["this", it],
      ["him", him],
      ["her", him],
      ["them", him],
    ]);
    if (pronouns.has(word)) {
      const meant = (word === "them" && them) || [pronouns.get(word) ?? []].flat();
      if (meant.length === 0) return answer(`“${word}” doesn't refer to anything yet.`);
      const present = this.inReach.filter(({ id }) => meant.includes(id));
      if (present.length > 0) return present.map(({ id }) => ({ options: [id], from, to }));
      return answer(`What you called “${word}” isn't here now.`);
    }
    if (SELF.has(word)) return answer("You are much as you were. Try `inventory` to see what you have.");
    if (!this.adventurer.canSee()) return answer("It is too dark to make out anything that you aren't carrying.");
    const name = typed.filter((each) => !ARTICLES.has(each)).join(" ");
    return answer(name === "" ? "I didn't catch what you meant." : `You can't see any “${name}” here.`);
  }

  private whereabouts({ id }: Thing): string {
    const place = this.adventurer.placeOf(id);
    const holder = this.adventurer.atlas.things.get(place);
    if (holder) return `${this.adventurer.is(place, "surface") ? "on" : "in"} ${the(holder)}`;
    return place === PLAYER ? "that you have" : "here";
  }
}
