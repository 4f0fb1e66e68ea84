import { type Finding, finding, sourceOf, theRoom, theRule } from "../assist/wording.ts";
import { and, type Expression, fact, not, or } from "../core/expression.ts";
import { capitalised, listed } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import { the } from "../language/world/names.ts";
import { canBeSetOff, isTooWide } from "../language/world/repertoire.ts";
import type { Budget } from "../prover/budget.ts";
import type { WholeModel } from "../prover/model/build.ts";
import { doneFact } from "../rules/rpg/campaign/tallies.ts";
import type { Quest } from "../rules/rpg/quests/journal.ts";
import { type Atlas, atlasOf } from "../rules/world/atlas.ts";
import { allDeeds, bind, type Deed } from "../rules/world/deeds.ts";
import { ask, at, is } from "../rules/world/facts.ts";
import { ANY, fits } from "../rules/world/script.ts";
import { choiceAction, type Exit, type Rule } from "../rules/world/world.ts";
import { Possibilities } from "./possibilities.ts";

function partsOf(condition: Expression | undefined): Expression[] {
  if (condition === undefined) return [];
  return condition.op === "and" ? condition.of.flatMap(partsOf) : [condition];
}

/** Finds what can never happen. All that it reports is certain; in a game too large to count, it may miss some. */
export class Survey {
  private readonly atlas: Atlas;
  private readonly possible: Possibilities;

  /** The model must be thorough. */
  constructor(
    private readonly game: Game,
    model: WholeModel,
    budget: Budget,
    mayBeSmall: boolean,
  ) {
    this.atlas = atlasOf(game.world);
    this.possible = new Possibilities(model, budget, mayBeSmall);
  }

  warnings(): Finding[] {
    const { atlas, game } = this;
    const { rooms, things, rules } = game.world;
    const portable = things.filter(({ traits, original }) => !traits.includes("fixed") && !original);
    // No state follows an ending, so what is first had on the last move is had in none.
    const endings = rules.filter(
      ({ deeds }, index) => allDeeds(deeds).some(({ kind }) => kind === "win" || kind === "lose") && this.fires(index),
    );
    const mayEndGame = (id: string): boolean =>
      endings.some(
        ({ patterns, deeds }) =>
          patterns.some(({ verb, things }) => verb === ANY || things.includes(id) || things.includes("*")) ||
          allDeeds(deeds).some((deed) => deed.kind === "move" && deed.thing === id),
      );
    return [
      ...rooms
        .filter(({ id }) => !this.reaches(id))
        .map(({ id, origin }) => finding(origin, `${capitalised(theRoom(atlas, id))} cannot be reached.`)),
      ...portable
        .filter(({ id }) => !this.can(ask("has", id)) && !(mayEndGame(id) && this.can(ask("reach", id))))
        .map((thing) => finding(thing.origin, `${capitalised(the(thing))} can never be had.`)),
      ...rules.flatMap((rule, index) => (rule.shorthand || this.fires(index) ? [] : [this.whyNot(rule, index)])),
      ...this.forfeitable(),
    ];
  }

  unfinishable(): Finding[] {
    const { rules } = this.game.world;
    return [...this.finishes()].flatMap(([index, { name }]) =>
      this.fires(index) ? [] : [this.whyNot(rules[index] as Rule, index, `, which ends the quest ${name},`)],
    );
  }

  /** Each quest, by the index of the rule that ends it. */
  private finishes(): Map<number, Quest> {
    const { world, campaign } = this.game;
    const indexOf = ({ id }: Quest): number =>
      world.rules.findIndex(({ patterns }) => patterns[0]?.verb === choiceAction(`${id}/(finish)`).verb);
    return new Map(campaign?.quests.map((quest) => [indexOf(quest), quest]));
  }

  private forfeitable(): Finding[] {
    const quests = this.finishes();
    const questOf = (rule: number): Quest => quests.get(rule) as Quest;
    const lost = this.possible.forfeited(
      [...quests.keys()].filter((rule) => this.fires(rule)),
      (rule) => not(fact(doneFact(questOf(rule).id))),
    );
    return lost
      .map(questOf)
      .map(({ origin, name }) => finding(origin, `A player can be left unable to finish the quest ${name}.`));
  }

  /** How far a player can get in a game that cannot be won, and what stands in the way. */
  obstacles(): Finding[] {
    const { atlas } = this;
    const { rooms, rules, start } = atlas.world;
    const reached = rooms.filter(({ id }) => this.reaches(id));
    const names =
      reached.length <= 8 && reached.length < rooms.length
        ? `: ${listed(reached.map(({ id }) => theRoom(atlas, id)))}`
        : "";
    const extent =
      reached.length === rooms.length ? "every room" : `${reached.length} of the ${rooms.length} rooms${names}`;
    const winning = [...rules.entries()].filter(([, { deeds }]) => allDeeds(deeds).some(({ kind }) => kind === "win"));
    const barred = reached.flatMap(({ id, exits }) =>
      exits.filter(({ to }) => to && !this.reaches(to)).map((exit) => this.whyBarred(id, exit)),
    );
    return [
      finding(
        atlas.room(start).origin,
        `A player can reach ${extent}.${winning.length === 0 ? " No rule has a `win` in it." : ""}`,
      ),
      ...winning.map(([index, rule]) =>
        this.fires(index) ? this.whyNoWin(rule) : this.whyNot(rule, index, ", which would win,"),
      ),
      ...barred,
    ];
  }

  private can(condition: Expression): boolean {
    return this.possible.can(condition);
  }

  private reaches(room: string): boolean {
    return this.possible.mayEnter(room);
  }

  private fires(rule: number): boolean {
    const { rules, things } = this.game.world;
    return this.possible.fires(rule) || isTooWide(rules[rule] as Rule, things.length);
  }

  private whyNot(rule: Rule, index: number, aside = ""): Finding {
    const { atlas } = this;
    const say = (reason: string): Finding => finding(rule.origin, `${capitalised(theRule(rule))}${aside} ${reason}.`);
    if (!canBeSetOff(this.game, rule))
      return finding(
        rule.origin,
        `${capitalised(theRule(rule))}${aside} can never be typed: the parser reads each wording of it as something else.`,
      );
    const isWild = rule.patterns.some(({ things, it }) => it !== undefined || things.includes("*"));
    const forAny = (condition: Expression): Expression =>
      isWild ? or(...atlas.world.things.map(({ id }) => bind(condition, id))) : condition;
    const never = partsOf(rule.when).find((part) => !this.can(forAny(part)));
    if (never) return say(`can never fire: \`${sourceOf(never)}\` is never true`);
    if (rule.when && !this.can(forAny(rule.when)))
      return say(`can never fire: the parts of \`${sourceOf(rule.when)}\` are never true together`);

    const named = rule.patterns.map(({ things }) => things.filter((id) => id !== "*"));
    const inReach = or(...named.map((things) => and(...things.map((id) => ask("reach", id)))));
    const absent = named.flat().find((id) => !this.can(ask("reach", id)));
    if (!this.can(inReach))
      return say(`can never fire: ${absent ? `${the(atlas.thing(absent))} is` : "its things are"} never within reach`);
    if (rule.when && !this.can(and(inReach, forAny(rule.when))))
      return say("can never fire: its things are never within reach while its `if` holds");

    const covers = (earlier: Rule): boolean =>
      earlier.timing === "on" &&
      earlier.patterns.some((wide) => wide.verb === "any" || rule.patterns.some((narrow) => fits(wide, narrow)));
    const shadow = atlas.world.rules.slice(0, index).find((earlier, i) => covers(earlier) && this.fires(i));
    if (shadow && rule.timing === "on")
      return say(`is shadowed by ${theRule(shadow)} at ${shadow.origin.file}:${shadow.origin.line}, which comes first`);
    return say("can never fire: its action never succeeds while its `if` holds");
  }

  private whyNoWin(rule: Rule): Finding {
    const guarding = (deeds: Deed[]): Expression[] =>
      deeds.flatMap((deed) => {
        if (deed.kind !== "if") return [];
        const winsIn = (branch: Deed[]): boolean => allDeeds(branch).some(({ kind }) => kind === "win");
        if (winsIn(deed.yes)) return [...partsOf(deed.condition), ...guarding(deed.yes)];
        return winsIn(deed.no) ? [not(deed.condition), ...guarding(deed.no)] : [];
      });
    const condition = sourceOf(and(...guarding(rule.deeds)));
    return finding(
      rule.origin,
      `${capitalised(theRule(rule))} never gets to its \`win\`${condition ? `, which needs \`${condition}\`` : ""}.`,
    );
  }

  private whyBarred(room: string, { direction, to, when, door, origin }: Exit): Finding {
    const { atlas } = this;
    const never =
      partsOf(when).find((part) => !this.can(and(at(room), part))) ??
      (when && !this.can(and(at(room), when)) ? when : undefined);
    const key = door && atlas.thing(door).key;
    const keyless =
      key && !this.can(and(at(room), ask("has", key)))
        ? `, because ${the(atlas.thing(key))} is never brought to it`
        : "";
    const shut =
      door && !this.can(is(door, "open")) ? `${the(atlas.thing(door))} is never opened${keyless}` : "a rule stops it";
    const reason = never ? `\`${sourceOf(never)}\` is never true there` : shut;
    return finding(
      origin,
      `The way ${direction} from ${theRoom(atlas, room)} to ${theRoom(atlas, to as string)} is barred: ${reason}.`,
    );
  }
}
