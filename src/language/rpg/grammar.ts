import { best } from "../../core/collections.ts";
import { listed, wordsOf } from "../../core/words.ts";
import { heroCommand } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import type { State } from "../../engine/state.ts";
import type { Command } from "../../engine/step.ts";
import { auraViews, battleView } from "../../rules/rpg/campaign/battle-view.ts";
import { catalogueOf } from "../../rules/rpg/campaign/campaign.ts";
import { questionFor } from "../../rules/rpg/campaign/commands.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { offersIn } from "../../rules/rpg/campaign/leads.ts";
import { LONGEST_NAME } from "../../rules/rpg/hero/making.ts";
import { DEALS, stockFor } from "../../rules/rpg/items/dealing.ts";
import { choiceAction, choiceIn, isChoice } from "../../rules/world/world.ts";
import { layOut, line, wordsIn } from "../passage.ts";
import { answer, commands, type Grammar, type Question, type Reading } from "../reading.ts";
import { candidatesIn, peacetimeCommands } from "./candidates.ts";
import type { Entry } from "./entries.ts";
import { isLoneFoe } from "./foes.ts";
import { SYNONYMS, slackIn, withoutFiller } from "./likeness.ts";
import { readJourney } from "./map.ts";
import { menuFor } from "./menu.ts";
import { describeFighter } from "./pages.ts";
import { heroPhrase, spoken, typeable, withoutNote } from "./phrasing.ts";
import { shortfallOf } from "./refusals.ts";
import { readSpending } from "./spending.ts";
import { describeGood, dotted, explainAura } from "./wording.ts";

const APPROACHING = new Set(["go", "walk", "visit", "enter", "talk", "speak"]);
const EXAMINING = new Set(["examine", "x", "look", "inspect"]);
const APPLYING = new Set(["throw", "toss", "stick", "put", "shove", "jam", "feed", "give"]);
const TOWARDS = new Set(["at", "in", "into", "on", "to"]);
const MOST_AT_ONCE = 99;
const FLEEING = /^(?:flee|escape|run)(?: away)?$/;

/** Understands a menu's keys and an RPG's commands, and leaves the rest to the world's grammar. */
export class HeroGrammar implements Grammar {
  constructor(
    private readonly game: Game,
    private readonly state: State,
    private readonly rpg: HeroContext,
    private readonly world: Grammar,
  ) {}

  private get entries(): Entry[] {
    return menuFor(this.game, this.state).entries;
  }

  private get spellNames(): string[] {
    const arena = this.rpg.arena();
    return arena.heroNature.spells.map((id) => typeable(arena.spell(id).name));
  }

  private moveCalled(words: string): Entry | undefined {
    return this.rpg.battle && this.entries.find(({ label, lock }) => lock === undefined && typeable(label) === words);
  }

  /** A battle, a question or the ending keeps the player from the room. */
  private get isEngaged(): boolean {
    const { rpg, state } = this;
    return rpg.battle !== undefined || questionFor(rpg) !== undefined || state.status !== "playing";
  }

  claim(sentence: string, isOrder: boolean): Reading | undefined {
    const typed = sentence.trim();
    if (questionFor(this.rpg) === "name") {
      const name = typed === "" || typed === "1" ? this.rpg.campaign.heroName : typed.replace(/^name\s+/i, "");
      if (isOrder) return undefined;
      return [...name].length > LONGEST_NAME
        ? answer(`A name can have at most ${LONGEST_NAME} characters.`)
        : commands(heroCommand("name", [], name));
    }
    const words = typeable(typed);
    if (words === "" && this.entries.length > 0) return commands(heroCommand("show", [], "everything"));
    const entry =
      this.entries.find(({ key }) => key === words) ??
      this.choiceCalled(words) ??
      (isOrder ? undefined : this.moveCalled(words));
    if (entry?.command)
      return entry.lock === undefined ? commands(entry.command) : answer(entry.lock || "That is locked.");
    // A page such as the character sheet looks like a screen, so players try to go back from it.
    if (words === "b" && !this.world.knows(words)) return commands(heroCommand("show", [], "everything"));
    const last = this.entries.findLast(({ key = "" }) => /^\d/.test(key))?.key;
    return /^\d+$/.test(words) && last ? answer(`Choose a number from 1 to ${last}.`) : undefined;
  }

  read(words: string[]): Reading {
    const { game, rpg, state } = this;
    const { isEngaged } = this;
    const aimed = rpg.battle && APPLYING.has(`${words[0]}`) ? words.findIndex((word) => TOWARDS.has(word)) : -1;
    if (aimed > 1) return this.applying(words, aimed);
    // Where things are done by typing, the world's meaning of a command comes first.
    const typedFirst =
      this.entries.length === 0 &&
      !isEngaged &&
      (rpg.campaign.goods.length === 0 || !["i", "inventory", "inv"].includes(words.join()));
    const worldly = isEngaged ? undefined : this.world.read(words);
    if (typedFirst && worldly && worldly.kind !== "answer") return worldly;
    // Away from a counter, an item's name alone is no offer to sell it.
    const isNameOnly =
      rpg.hero.screens.length === 0 && rpg.held().some(({ name }) => wordsOf(name).includes(words[0] as string));
    const isMeant = ({ verb }: Command): boolean => !isNameOnly || !DEALS.some((deal) => deal === verb);
    const own =
      (isEngaged ? undefined : readJourney(rpg, words)) ??
      readSpending(rpg, words) ??
      this.matching(words, candidatesIn(game, state, rpg).filter(isMeant));
    if (own) return own;
    const isFleeing = !rpg.battle && state.status === "playing" && FLEEING.test(words.join(" "));
    if (isFleeing && worldly?.kind !== "commands") return answer("There is nothing to run from.");
    if (worldly && worldly.kind !== "answer") return worldly;
    const loose = this.striking(words) ?? this.loosely(words) ?? this.loosely(["examine", ...words]);
    if (loose) return loose;
    return this.otherwise(words, worldly);
  }

  /** To throw a thing at a foe, or to stick it in them, is to use it on them. */
  private applying(words: string[], at: number): Reading {
    const using = words.with(0, "use");
    return this.read(
      isLoneFoe(this.rpg, withoutFiller(words.slice(at + 1))) ? using.slice(0, at) : using.with(at, "on"),
    );
  }

  /** Says why some words are no command now. */
  private otherwise(words: string[], worldly: Reading | undefined): Reading {
    const { rpg, state, isEngaged } = this;
    if (!isEngaged && this.spellNames.some((name) => [name, `cast ${name}`].includes(words.join(" "))))
      return answer("Keep that for a fight.");
    const misused = worldly && this.misused(words);
    if (misused) return misused;
    if (worldly && this.entries.length === 0) return worldly;
    const untimely = rpg.battle && this.matching(words, peacetimeCommands(rpg));
    if (untimely) return untimely;
    if (!isEngaged && words[0] === "go" && words[1] === "to")
      return answer("You have not found any such place. `map` shows those that you have.");
    if (state.status !== "playing") return answer("The game is over.");
    const reason = rpg.battle ? "You are in a fight. " : "";
    return answer(`${reason}Pick from the menu by its number or letter, or type what it says.`);
  }

  fill(question: Question, reply: string[]): string[] | undefined {
    return this.world.fill(question, reply);
  }

  knows(word: string): boolean {
    return (
      this.world.knows(word) ||
      SYNONYMS.has(word) ||
      FLEEING.test(word) ||
      [...this.names(), ...this.spellNames, ...this.rpg.held().map(({ name }) => name)].some((name) =>
        wordsOf(name).includes(word),
      )
    );
  }

  names(): string[] {
    return [...this.world.names(), ...this.entries.flatMap(({ command }) => (command ? [this.phrase(command)] : []))];
  }

  phrase(command: Command): string {
    if (command.rules === "hero") return heroPhrase(this.rpg, command);
    if (!isChoice(command)) return this.unhidden(this.world.phrase(command));
    const label = this.labelOf(command);
    const { choicesIn } = catalogueOf(this.rpg.campaign);
    const others = (choicesIn.get(this.rpg.adventurer.room) ?? []).filter(
      ({ id }) => choiceAction(id).verb !== command.verb,
    );
    const isShared = (wording: string): boolean =>
      others.some(
        (other) =>
          wordingsOf(other.label).includes(typeable(wording)) &&
          this.choices.some((entry) => entry.command?.verb === choiceAction(other.id).verb),
      );
    const wording = [withoutNote(label), label].find((each) => typeable(each) !== "" && !isShared(each));
    const key = (): string | undefined => this.entries.find((entry) => entry.command?.verb === command.verb)?.key;
    if (wording === undefined) return key() ?? spoken(label);
    return this.isOnScreen(typeable(wording)) ? `visit ${spoken(wording)}` : spoken(wording);
  }

  /** A phrase of the world's that would pick a choice needs `now` before it. */
  private unhidden(phrase: string): string {
    const words = withoutFiller(wordsOf(phrase));
    const picks = ({ label, command }: Entry): boolean =>
      command !== undefined && isChoice(command) && slackIn(words, withoutFiller(wordsOf(label))) !== undefined;
    return this.entries.some(picks) ? `now ${phrase}` : phrase;
  }

  private labelOf(command: Command): string {
    return catalogueOf(this.rpg.campaign).choices.get(choiceIn(command))?.label ?? "";
  }

  /** The room's choices, which can be typed even while a shop or another screen hides them. */
  private get choices(): Entry[] {
    const { rpg } = this;
    if (this.isEngaged) return [];
    return offersIn(rpg, rpg.adventurer.room).map(({ choice: { id, label }, lock }) => ({
      label,
      lock,
      command: choiceAction(id),
    }));
  }

  /** What an open screen lists comes before the choices that it hides. */
  private isOnScreen(words: string): boolean {
    return (
      this.rpg.hero.screens.length > 0 &&
      this.entries.some(({ command }) => command?.rules && typeable(this.phrase(command)) === words)
    );
  }

  private choiceCalled(words: string): Entry | undefined {
    if (this.isOnScreen(words)) return undefined;
    const { choices } = this;
    const fitting = choices.filter(({ label }) => wordingsOf(label).includes(words));
    return fitting.length === 1 ? fitting[0] : fitting.find(({ label }) => typeable(label) === words);
  }

  /** The world's verbs know nothing of the hero's items, and would say that one is not here. */
  private misused(words: string[]): Reading | undefined {
    const isNamed = ({ name }: { name: string }): boolean => {
      const noun = wordsOf(name).at(-1) as string;
      return words.slice(1).includes(noun) && !this.world.names().flatMap(wordsOf).includes(noun);
    };
    const good = this.rpg.held().find(isNamed);
    if (good && /^(?:take|get)$/.test(`${words[0]}`)) return answer(`You already have the ${good.name}.`);
    const when = good?.use && good.use.target !== "self" ? " Keep it for a fight." : "";
    return good && answer(`The ${good.name} is no use for that.${when}`);
  }

  /** `hit him with the jemmy` and `use jemmy` pick a move by its name, and `hit him with the toffee` uses that. */
  private striking([verb = "", ...rest]: string[]): Reading | undefined {
    const isBlow = verb === "attack" || SYNONYMS.get("attack")?.includes(verb);
    if (!this.rpg.battle || !(isBlow || verb === "use")) return undefined;
    const at = rest.indexOf(isBlow ? "with" : "on");
    const [before, after] = at < 0 ? [rest, rest] : [rest.slice(0, at), rest.slice(at + 1)];
    const [target, tool] = isBlow ? [before, after] : [after, before];
    const { command } = this.moveCalled(withoutFiller(tool).join(" ")) ?? {};
    if (command) return commands(command);
    if (!isLoneFoe(this.rpg, withoutFiller(target))) return undefined;
    if (at < 0) return isBlow ? commands(heroCommand("attack")) : undefined;
    return this.matching(["use", ...tool], candidatesIn(this.game, this.state, this.rpg));
  }

  /** `go to town` and `talk to the smith` pick a choice by its name, and `examine` describes an item or an enemy. */
  private loosely([verb = "", ...rest]: string[]): Reading | undefined {
    const { rpg } = this;
    const choices = this.choices.flatMap(({ command }) => command ?? []);
    if (APPROACHING.has(verb)) return this.matching(rest, choices);
    if (!EXAMINING.has(verb)) return undefined;
    const words = withoutFiller(rest);
    const closeness = ({ name }: { name: string }): number =>
      -(slackIn(words, wordsOf(name)) ?? Number.POSITIVE_INFINITY);
    const fighters = rpg.battle ? battleView(rpg).fighters : [];
    const foe =
      rest.length === 0 || isLoneFoe(rpg, words)
        ? fighters.find(({ index }) => index === rpg.arena().hero.state.target)
        : best(fighters.slice(1), closeness);
    if (foe) return answer(layOut(describeFighter(rpg, foe)));
    const status = best([...auraViews(rpg.arena().hero), ...fighters.flatMap(({ auras }) => auras)], closeness);
    if (status) return answer(wordsIn(line(...explainAura(rpg.campaign, status))));
    const move = rpg.battle && best(this.entries, ({ label }) => closeness({ name: label }));
    if (move?.detail?.length)
      return answer(
        wordsIn(line(move.label, ": ", ...dotted([move.price !== undefined && [move.price], move.detail]))),
      );
    const good = best([...rpg.held(), ...(stockFor(rpg) ?? [])], closeness);
    if (good === undefined) return undefined;
    // A menu has room only for a piece of gear's numbers.
    const details = dotted([describeGood(rpg, good), good.gear && good.description ? [good.description] : false]);
    return answer(wordsIn(line(good.name, ": ", ...details)));
  }

  /** The command that the words fit best, each word being the start of one of its own. */
  private matching(all: string[], candidates: Command[]): Reading | undefined {
    const times =
      DEALS.some((deal) => deal === all[0]) && /^\d+$/.test(all[1] ?? "") && all.length > 2
        ? Number(all[1])
        : undefined;
    const uncounted = times ? all.toSpliced(1, 1) : all;
    const words = withoutFiller(uncounted);
    const phrases = new Map(candidates.map((command) => [this.phrase(command), command] as const).reverse());
    const onMenu = new Set(this.entries.map(({ command }) => command && this.phrase(command)));
    const slackFor = (wording: string): number | undefined => slackIn(words, withoutFiller(wordsOf(wording)));
    const scored = [...phrases].flatMap(([phrase, command]) => {
      const slack = slackFor(phrase) ?? (isChoice(command) ? slackFor(this.labelOf(command)) : undefined);
      if (slack === undefined) return [];
      const bonus = (typeable(phrase) === uncounted.join(" ") ? 100 : 0) + (slack > 0 && onMenu.has(phrase) ? 3 : 0);
      return [{ phrase, command, score: bonus - 2 * slack }];
    });
    const top = best(scored.reverse(), ({ score }) => score);
    if (top === undefined) return undefined;
    const rivals = scored.filter(
      ({ score, command }) =>
        score === top.score && (command.verb !== top.command.verb || command.things[0] !== top.command.things[0]),
    );
    if (rivals.length > 0)
      return answer(
        `Do you mean ${listed(
          [top, ...rivals].slice(0, 4).map(({ phrase }) => `\`${phrase}\``),
          "or",
        )}?`,
      );
    const { verb, things } = top.command;
    const deal = DEALS.find((each) => each === verb);
    const lock = isChoice(top.command)
      ? this.entries.find(({ command }) => command?.verb === verb)?.lock
      : deal && things[0] && shortfallOf(this.rpg, deal, this.rpg.good(things[0]));
    return lock
      ? answer(lock)
      : commands(...Array.from({ length: Math.min(times || 1, MOST_AT_ONCE) }, () => top.command));
  }
}

const wordingsOf = (label: string): string[] => [label, withoutNote(label)].map(typeable);
