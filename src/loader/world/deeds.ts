import { sum } from "../../core/collections.ts";
import { fact, operation } from "../../core/expression.ts";
import { LIMITS } from "../../core/limits.ts";
import { figure } from "../../core/words.ts";
import { allDeeds, branchesOf, type Deed } from "../../rules/world/deeds.ts";
import { scoredFact, timerFact } from "../../rules/world/facts.ts";
import type { Trait } from "../../rules/world/world.ts";
import { IT, PLAYER } from "../../rules/world/world.ts";
import { compileCondition, compileExpression, type Setting, typeOf } from "../expressions.ts";
import { entries, field, items, type Written } from "../positions.ts";
import { TOO_DEEP } from "../problems.ts";
import { compileErrand } from "../rpg/errands.ts";
import type { RawChance, RawEffect } from "../schema/effects.ts";
import { compileText } from "../texts.ts";
import { Moves } from "./moves.ts";
import { opening } from "./opening.ts";
import { assigning, saying } from "./plain-deeds.ts";

const LASTING: Trait[] = ["enterable", "vehicle", "pushable", "liquid"];
const MOST_ERRANDS = 24;
/** Each branch with an errand gets its own copy of what follows it, so every such `if` doubles the errands after it. */
const MOST_COPIES = 5000;

/** Compiles the `do` of one rule. */
export class Deeds {
  /** How many `score`s come before this point. The branches of an `if` share their count. */
  private scores = 0;
  private readonly moves: Moves;

  constructor(
    private readonly setting: Setting,
    private readonly ruleId: string | undefined,
  ) {
    this.moves = new Moves(setting);
  }

  /** Compiles a list of effects, with `more` after them. Whatever follows an errand that may fail becomes its sequel. */
  sequence(written: Written<RawEffect | RawEffect[]> | undefined, more: Deed[] = []): Deed[] {
    const deeds = [...this.compile(written), ...more];
    const count = allDeeds(deeds).filter(mayFail).length;
    if (written && count > MOST_ERRANDS)
      this.setting.register.fault(written, `One rule can have at most ${MOST_ERRANDS} fights, caves and uses.`);
    else if (written && count > 0 && this.ruleId === undefined) {
      this.setting.register.fault(
        written,
        `A rule with "fight", "use" or "delve" needs an "id", so that a game can be saved in the middle of it.`,
      );
    }
    if (count === 0 || count > MOST_ERRANDS) return deeds;
    const copies = { count: 0 };
    const result = sequenced(deeds, this.ruleId ?? "", copies);
    if (this.setting.hasIt && copies.count <= MOST_COPIES) this.keepIt(result);
    if (written && copies.count > MOST_COPIES) {
      this.setting.register.fault(
        written,
        `The ways to reach this rule's fights, caves and uses are over the limit of ${figure(MOST_COPIES)}. Put fewer of them under an "if".`,
      );
    }
    return result;
  }

  /** A random pick among some options. */
  chance(options: Written<RawChance | RawEffect[]>[], depth = 0): Extract<Deed, { options: unknown }> {
    return { kind: "chance", options: options.map((option) => this.option(option, depth + 1)) };
  }

  private option({ value: raw, slot }: Written<RawChance | RawEffect[]>, depth: number) {
    const { setting } = this;
    if (Array.isArray(raw) || depth > LIMITS.nesting)
      return { weight: 1, deeds: this.compile({ value: raw, slot }, depth) };
    const isGuarded = raw.then === undefined && raw.else === undefined;
    const own = entries<unknown>(raw).filter(
      ({ key }) => !["weight", "say", "do", ...(isGuarded ? ["if"] : [])].includes(key.value),
    );
    return {
      weight: raw.weight ?? 1,
      condition: isGuarded ? compileCondition(setting, field(raw, "if")) : undefined,
      deeds: [
        ...saying(compileText(setting, field(raw, "say"))),
        ...own.flatMap(({ key }) => this.one(raw, key as Written<keyof RawEffect>, depth) ?? []),
        ...this.compile(field(raw, "do"), depth),
      ],
    };
  }

  private compile(written: Written<RawEffect | RawEffect[]> | undefined, depth = 0): Deed[] {
    if (written && depth > LIMITS.nesting) {
      this.setting.register.fault(written, TOO_DEEP);
      return [];
    }
    return items(written).flatMap(({ value: raw }) =>
      entries<unknown>(raw).flatMap(({ key }) => this.one(raw, key as Written<keyof RawEffect>, depth) ?? []),
    );
  }

  private one(raw: RawEffect, key: Written<keyof RawEffect>, depth: number): Deed[] | undefined {
    const { setting } = this;
    const { register } = setting;
    const kind = key.value;
    switch (kind) {
      case "say":
        return saying(compileText(setting, field(raw, kind)));
      case "win":
      case "lose":
        return [{ kind, text: compileText(setting, field(raw, kind)) ?? [], origin: register.originOf(key) }];
      case "set":
      case "add":
        return entries(raw[kind]).flatMap(({ key: name, entry }) => this.assignment(kind, name, entry) ?? []);
      case "move":
        return entries(raw.move).flatMap(({ key: name, entry }) =>
          this.moves.move(name, entry, raw.move?.[PLAYER] ? true : undefined),
        );
      case "move_all":
        return entries(raw.move_all).flatMap(({ key: name, entry }) => this.moves.moveAll(name, entry));
      case "swap":
        return this.moves.swap(items(field(raw, kind)));
      case "mark":
      case "unmark":
        return entries(raw[kind]).flatMap(({ key: name, entry }) => this.marking(name, items(entry), kind === "mark"));
      case "start":
      case "stop":
        return items(field(raw, kind)).map((timer) => {
          const turns = register.glossary.timers.get(register.referApart(timer, "timer")) ?? 0;
          return assigning(timerFact(timer.value), kind === "start" ? turns + 1 : 0);
        });
      case "talk":
        return opening(register, field(raw, kind) as Written<string>, setting.speaker);
      case "one_of":
        return [this.chance(items(field(raw, kind)), depth)];
      case "score":
        if (this.ruleId === undefined)
          return register.fault(key, `A rule with "score" needs an "id", so that saves can remember it.`);
        return [{ kind, points: raw.score ?? 0, flag: scoredFact(this.ruleId, this.scores++) }];
      case "if":
        return this.choice(raw, key, depth);
      case "then":
      case "else":
        return raw.if === undefined ? register.fault(key, `"${kind}" needs an "if" beside it.`) : [];
      default:
        if (kind !== "delve" && !register.isRpg)
          return register.fault(key, `"${kind}" is for an RPG, and this game has no "hero".`);
        return [{ kind: "errand", errand: compileErrand(setting, raw, kind), sequel: [] }];
    }
  }

  private choice(raw: RawEffect, key: Written<string>, depth: number): Deed[] | undefined {
    if (raw.then === undefined && raw.else === undefined) {
      return this.setting.register.fault(key, `"if" needs a "then" beside it, with the effects that depend on it.`);
    }
    const condition = compileExpression(this.setting, field(raw, "if") as Written<string | boolean>, "flag");
    const before = this.scores;
    const yes = this.compile(field(raw, "then"), depth + 1);
    const afterYes = this.scores;
    this.scores = before;
    const no = this.compile(field(raw, "else"), depth + 1);
    this.scores = Math.max(this.scores, afterYes);
    return [{ kind: "if", condition, yes, no }];
  }

  private assignment(
    kind: "set" | "add",
    name: Written<string>,
    amount: Written<string | number | boolean>,
  ): Deed | undefined {
    const { register } = this.setting;
    const variable = register.variables.get(register.refer(name, ["variable"]) ?? "");
    if (variable === undefined) return undefined;
    const { id, max, choices } = variable;
    if (kind === "add" && max === undefined) return register.fault(name, `"${id}" is not a counter, so use "set".`);
    if (
      kind === "set" &&
      max !== undefined &&
      typeof amount.value === "number" &&
      (amount.value < 0 || amount.value > max)
    ) {
      return register.fault(amount, `"${id}" stays within 0 and ${max}.`);
    }
    const written =
      choices && typeof amount.value !== "string" ? { ...amount, value: amount.slot.typed ?? amount.value } : amount;
    const to = compileExpression(this.setting, written, typeOf(variable));
    return { kind: "set", variable: id, to: kind === "add" ? operation(fact(id), "+", to) : to };
  }

  /** What follows a fight may speak of `it`, long after the command that named it. */
  private keepIt(deeds: Deed[]): void {
    const { glossary } = this.setting.register;
    const choices = [...glossary.things.keys()];
    for (const deed of allDeeds(deeds))
      if (deed.kind === "errand" && choices[0] && JSON.stringify(deed.sequel).includes(JSON.stringify(IT)))
        deed.memo = glossary.keep({ id: "(it)", start: choices[0], choices });
  }

  private marking(name: Written<string>, traits: Written<Trait>[], present: boolean): Deed[] {
    for (const trait of traits.filter((each) => LASTING.includes(each.value)))
      this.setting.register.fault(
        trait,
        `A thing is "${trait.value}" for good or not at all. A rule can refuse the action, or swap the thing for another.`,
      );
    return this.moves.onNamed(name, (thing) =>
      traits.map(({ value: trait }) => ({ kind: "mark", thing, trait, present })),
    );
  }
}

const mayFail = (deed: Deed): boolean => deed.kind === "errand" && deed.errand.id !== undefined;

function sequenced(deeds: Deed[], name: string, errands: { count: number }): Deed[] {
  const at = deeds.findIndex((deed) => allDeeds([deed]).some(mayFail));
  const deed = deeds[at];
  if (deed === undefined || errands.count > MOST_COPIES) return deeds;
  const followed = (inner: Deed[]): Deed[] => sequenced([...inner, ...deeds.slice(at + 1)], name, errands);
  const before = deeds.slice(0, at);
  if (deed.kind === "if") return [...before, { ...deed, yes: followed(deed.yes), no: followed(deed.no) }];
  if ("options" in deed)
    return [...before, { ...deed, options: deed.options.map((each) => ({ ...each, deeds: followed(each.deeds) })) }];
  if (deed.kind !== "errand") return deeds;
  const id = errands.count++ === 0 ? name : `${name} ${errands.count}`;
  return [...before, { ...deed, errand: { ...deed.errand, id }, sequel: followed([]) }];
}

/** The most points that these deeds can award. */
export const pointsIn = (deeds: Deed[]): number =>
  sum(deeds.map((deed) => Math.max(0, deed.kind === "score" ? deed.points : 0, ...branchesOf(deed).map(pointsIn))));
