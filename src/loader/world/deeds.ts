import { fact, operation } from "../../core/expression.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Deed } from "../../rules/world/deeds.ts";
import { scoredFact } from "../../rules/world/facts.ts";
import { HERE, IT, NOWHERE, PLAYER } from "../../rules/world/world.ts";
import { compileExpression, type Setting, typeOf } from "../expressions.ts";
import { entries, field, items, type Written } from "../positions.ts";
import type { RawEffect } from "../schema/world.ts";
import { compileText } from "../texts.ts";

/** Compiles the `do` of one rule. */
export class Deeds {
  /** How many `score`s come before this point. The branches of an `if` share their count. */
  private scores = 0;
  private readonly it: string[];

  constructor(
    private readonly setting: Setting,
    private readonly ruleId: string | undefined,
  ) {
    this.it = setting.hasIt ? [IT] : [];
  }

  compile(written: Written<RawEffect | RawEffect[]> | undefined, depth = 0): Deed[] {
    if (written && depth > LIMITS.nesting) {
      this.setting.register.fault(written, `This is nested past the limit of ${LIMITS.nesting}.`);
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
      case "win":
      case "lose":
        return [{ kind, text: compileText(setting, field(raw, kind)) ?? [] }];
      case "set":
      case "add":
        return entries(raw[kind]).flatMap(({ key: name, entry }) => this.assignment(kind, name, entry) ?? []);
      case "move":
        return entries(raw.move).map(({ key: name, entry }) => this.move(name, entry));
      case "mark":
      case "unmark":
        return entries(raw[kind]).flatMap(({ key: name, entry }) => {
          const thing = register.refer(name, ["thing"], this.it) ?? "";
          return items(entry).map(({ value: trait }) => ({ kind: "mark", thing, trait, present: kind === "mark" }));
        });
      case "score":
        if (this.ruleId === undefined)
          return register.fault(key, `A rule with "score" needs an "id", so that saves can remember it.`);
        return [{ kind, points: raw.score ?? 0, flag: scoredFact(this.ruleId, this.scores++) }];
      case "if":
        return this.choice(raw, key, depth);
      default:
        return raw.if === undefined ? register.fault(key, `"${kind}" needs an "if" beside it.`) : [];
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

  private move(name: Written<string>, to: Written<string>): Deed {
    const { register } = this.setting;
    const thing = register.refer(name, ["thing"], [PLAYER, ...this.it]) ?? "";
    const place =
      thing === PLAYER
        ? register.refer(to, ["room"])
        : register.refer(to, ["room", "thing"], [PLAYER, HERE, NOWHERE, ...this.it]);
    if (thing === place) register.fault(to, `"${thing}" cannot go inside itself.`);
    return { kind: "move", thing, place: place ?? "" };
  }
}

/** The most points that these deeds can award. */
export const pointsIn = (deeds: Deed[]): number =>
  deeds.reduce((sum, deed) => {
    if (deed.kind === "if") return sum + Math.max(pointsIn(deed.yes), pointsIn(deed.no));
    return deed.kind === "score" ? sum + Math.max(deed.points, 0) : sum;
  }, 0);
