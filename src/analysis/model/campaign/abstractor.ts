import { entry, type Pairs, sum, unique, valueIn } from "../../../core/collections.ts";
import { Complaint } from "../../../core/complaint.ts";
import {
  ALWAYS,
  and,
  type Expression,
  fact,
  not,
  type Operator,
  operation,
  or,
  value,
} from "../../../core/expression.ts";
import type { Game } from "../../../engine/game.ts";
import type { CampaignErrand } from "../../../rules/campaign/campaign.ts";
import { countFact, GOLD, LEVEL, PLENTY, tallyOf } from "../../../rules/campaign/tallies.ts";
import { breedsIn, errandOf, isOneOff, spoilsOf } from "../../../rules/campaign/yields.ts";
import { clearedFact } from "../../../rules/caves/cave.ts";
import { atLevel } from "../../../rules/combat/fighter.ts";
import { termsOf } from "../../../rules/items/dealing.ts";
import type { Recipe } from "../../../rules/items/items.ts";
import { allDeeds, type Deed } from "../../../rules/world/deeds.ts";
import { choiceAction, type Rule, type Variable } from "../../../rules/world/world.ts";

import type { Abstraction } from "../abstraction.ts";

const MIRRORED: Partial<Record<Operator, Operator>> = {
  "<": ">",
  ">": "<",
  "<=": ">=",
  ">=": "<=",
  "==": "==",
  "!=": "!=",
};

/**
 * A tally with a source that can be used again and again becomes flags, one for each number that it is compared
 * with, and any use of that source sets them all. A tally with only one-off sources stays an exact counter.
 */
export class Abstractor {
  private readonly starts = new Map<string, number>();
  private readonly marks = new Map<string, Set<number>>();
  private readonly plentiful = new Set<string>([LEVEL, GOLD]);
  private readonly totals = new Map<string, number>();
  private readonly spent = new Set<string>();
  /** Whether experience and gold can be had again and again. */
  private readonly renewable = new Set<string>();

  constructor(private readonly game: Game) {
    for (const { id, start, max } of game.world.variables)
      if (max === PLENTY && id.includes(".")) this.starts.set(id, start as number);
    for (const [id, count] of game.campaign?.items ?? []) this.starts.set(countFact(id), count);
  }

  result(): Abstraction {
    const { game } = this;
    const rules = [...game.world.rules];
    // The first pass learns what is compared and what has a source. The second puts that to use.
    const pass = () => ({
      rules: rules.map((rule) => this.rule(rule)),
      rooms: game.world.rooms.map((room) => ({
        ...room,
        dark: this.test(room.dark),
        exits: room.exits.map((exit) => ({ ...exit, when: this.test(exit.when) })),
      })),
    });
    pass();
    const adopt = (rule: Rule): void => {
      rules.push(rule);
      this.rule(rule);
    };
    // A recipe matters only if something asks for what it makes, which another recipe may do.
    const unwanted = new Set(game.campaign?.recipes);
    const nextWanted = () => [...unwanted].find(({ makes }) => this.marks.has(countFact(makes)));
    for (let recipe = nextWanted(); recipe; recipe = nextWanted()) {
      unwanted.delete(recipe);
      adopt(this.crafting(recipe));
    }
    for (const rule of this.partings([...unwanted])) adopt(rule);
    const sources = new Map<string, { tally: string; mark?: number; cap?: number }>();
    const followed = [...this.marks].flatMap(([tally, marks]): Variable[] => {
      const start = this.starts.get(tally) ?? 0;
      if (this.plentiful.has(tally)) {
        return [...marks].map((mark) => {
          sources.set(flagOf(tally, mark), { tally, mark });
          return { id: flagOf(tally, mark), start: start >= mark };
        });
      }
      const cap = this.spent.has(tally) ? start + (this.totals.get(tally) ?? 0) : Math.max(...marks);
      sources.set(nameOf(tally), { tally, cap });
      return [{ id: nameOf(tally), start: Math.min(start, cap), max: cap }];
    });
    const variables = [...game.world.variables.filter(({ id }) => !this.starts.has(id)), ...followed];
    const hasErrand = (type: string): boolean =>
      rules.some(({ deeds }) => allDeeds(deeds).some((deed) => errandOf(deed)?.type === type));
    return {
      game: { ...game, campaign: undefined, caves: [], world: { ...game.world, ...pass(), variables } },
      assumes: [
        ...(hasErrand("fight") ? ["Every fight can be won. `questwright simulate` measures how often."] : []),
        ...(game.campaign
          ? [
              "Whatever can be fought for, found or bought again and again can be had in any amount, levels and gold included.",
              "Any random event can be had, sooner or later.",
            ]
          : []),
        ...(hasErrand("delve") ? ["Every cave can be got through, which its generator guarantees."] : []),
      ],
      read(adventurer, name) {
        const { tally, mark, cap = PLENTY } = sources.get(name) ?? {};
        if (tally === undefined) return adventurer.read(name);
        return mark === undefined
          ? Math.min(cap, adventurer.read(tally) as number)
          : (adventurer.read(tally) as number) >= mark;
      },
    };
  }

  /** When a shop or a smith can be opened. */
  private opening(type: "shop" | "smith"): Expression {
    const opens = ({ deeds }: Rule): boolean => allDeeds(deeds).some((deed) => errandOf(deed)?.type === type);
    return or(...this.game.world.rules.filter(opens).map(({ when = ALWAYS }) => when));
  }

  private canMake({ needs, level, needsSmith }: Recipe): Expression {
    return and(
      needsSmith ? this.opening("smith") : ALWAYS,
      operation(fact(LEVEL), ">=", value(level)),
      ...needs.map(([id, count]) => holding(id, count)),
    );
  }

  private crafting(recipe: Recipe): Rule {
    const { makes, needs, origin } = recipe;
    const deeds = [handing("spend", needs), handing("gain", [[makes, 1]])];
    return heroRule(`craft ${makes}`, this.canMake(recipe), deeds, origin);
  }

  /** What the story asks for and has only so many of can be thrown away, unless it is of a kind that is refused. */
  private partings(recipes: Recipe[]): Rule[] {
    const isScarce = (id: string): boolean => this.marks.has(countFact(id)) && !this.plentiful.has(countFact(id));
    const goods = this.game.campaign?.goods.filter(({ id }) => isScarce(id)) ?? [];
    return goods.flatMap((good) => {
      const { id, name, use, origin } = good;
      const way = (label: string, when: Expression, count = 1, at = origin): Rule =>
        heroRule(label, and(when, holding(id, count)), [handing("spend", [[id, count]])], at);
      return [
        ...(use ? [way(`use up ${name}`, ALWAYS)] : []),
        ...(["sell", "dismantle", "reforge"] as const)
          .filter((deal) => termsOf(deal, good))
          .map((deal) => way(`${deal} ${name}`, this.opening(deal === "sell" ? "shop" : "smith"))),
        ...recipes.flatMap(({ makes, needs, origin: at }) => {
          const count = valueIn(needs, id);
          return count ? [way(`craft ${makes} from ${name}`, ALWAYS, count, at)] : [];
        }),
      ];
    });
  }

  private rule(rule: Rule): Rule {
    return { ...rule, when: this.test(rule.when), deeds: this.deeds(rule.deeds, isOneOff(this.game.campaign, rule)) };
  }

  private deeds(deeds: Deed[], isOnce: boolean): Deed[] {
    return deeds.flatMap((deed): Deed[] => {
      if (deed.kind === "if")
        return [
          {
            ...deed,
            condition: this.test(deed.condition) as Expression,
            yes: this.deeds(deed.yes, isOnce),
            no: this.deeds(deed.no, isOnce),
          },
        ];
      if (deed.kind === "set") return [{ ...deed, to: this.test(deed.to) as Expression }];
      if (deed.kind === "errand") return this.errand(deed, isOnce);
      if (deed.kind !== "chance") return [deed];
      const options = deed.options.map(({ weight, condition, deeds: inner }) => ({
        weight,
        condition: this.test(condition),
        deeds: this.deeds(inner, isOnce || isOneOff(this.game.campaign, { when: condition, deeds: inner })),
      }));
      return [{ kind: "chance", options }];
    });
  }

  private errand(deed: Deed & { kind: "errand" }, isOnce: boolean): Deed[] {
    const { campaign } = this.game;
    const errand = errandOf(deed);
    const sequel = (): Deed[] => this.deeds(deed.sequel, isOnce);
    /** One of these ways to succeed, or else failure, after which nothing follows. */
    const attempt = (...ways: Deed[][]): Deed[] => [
      { kind: "chance", options: [...ways, []].map((deeds) => ({ weight: 1, deeds })) },
    ];
    const gainAll = (tallies: string[], once: boolean): Deed[] =>
      unique(tallies).flatMap((tally) => this.gain(tally, tallies.filter((each) => each === tally).length, once));
    switch (errand?.type) {
      case "fight": {
        const bands = errand.count ? unique(errand.foes).map((foe) => [foe]) : [errand.foes];
        const spoils = (foes: string[]): string[] => [
          LEVEL,
          GOLD,
          ...spoilsOf(campaign ? breedsIn(campaign, foes) : [], !isOnce),
        ];
        return attempt(...bands.map((foes) => [...gainAll(spoils(foes), isOnce), ...sequel()]));
      }
      case "delve":
        return attempt([{ kind: "set", variable: clearedFact(errand.cave), to: value(true) }, ...sequel()]);
      case "use":
        return [
          {
            kind: "if",
            condition: this.test(operation(fact(countFact(errand.item)), ">=", value(1))) as Expression,
            yes: attempt(sequel()),
            no: [],
          },
        ];
      case "gain":
        return errand.amounts.flatMap(([what, amount]) =>
          this.gain(what === "xp" ? LEVEL : tallyOf(what), Math.max(isOnce ? 0 : 1, atLevel(amount, 1)), isOnce),
        );
      case "spend":
        return errand.amounts.flatMap(([what, amount]): Deed[] => {
          const tally = tallyOf(what);
          this.spent.add(tally);
          const less = operation(fact(nameOf(tally)), "-", value(atLevel(amount, 1)));
          return this.marks.has(tally) && !this.plentiful.has(tally)
            ? [{ kind: "set", variable: nameOf(tally), to: less }]
            : [];
        });
      case "shop":
        return gainAll(campaign?.shops.find(({ id }) => id === errand.shop)?.sells.map(countFact) ?? [], false);
      case "smith":
        return gainAll(
          campaign?.goods.flatMap(({ gear }) => gear?.dismantles.map(([id]) => countFact(id)) ?? []) ?? [],
          false,
        );
      default:
        return [];
    }
  }

  private gain(tally: string, amount: number, isOnce: boolean): Deed[] {
    if (!isOnce) {
      this.plentiful.add(tally);
      this.renewable.add(tally);
    }
    this.totals.set(tally, sum([this.totals.get(tally) ?? 0, amount]));
    const marks = [...(this.marks.get(tally) ?? [])];
    if (!this.plentiful.has(tally))
      return marks.length > 0
        ? [{ kind: "set", variable: nameOf(tally), to: operation(fact(nameOf(tally)), "+", value(amount)) }]
        : [];
    const isVague = (tally === LEVEL || tally === GOLD) && !this.renewable.has(tally);
    const reached = !isOnce || isVague ? marks : tally === LEVEL ? [] : marks.filter((mark) => mark <= amount);
    return reached.map((mark) => ({ kind: "set", variable: flagOf(tally, mark), to: value(true) }));
  }

  /** A condition, with each comparison of a tally rewritten. */
  private test(condition: Expression | undefined): Expression | undefined {
    const inner = (part: Expression): Expression => this.test(part) as Expression;
    const isTally = (side: Expression): side is Expression & { op: "fact" } =>
      side.op === "fact" && this.starts.has(side.fact);
    if (condition === undefined) return undefined;
    if (isTally(condition))
      throw new Complaint(`The prover can follow "${nameOf(condition.fact)}" only where it is compared with a number.`);
    if (condition.op === "not") return not(inner(condition.of));
    if (condition.op === "and" || condition.op === "or") return { ...condition, of: condition.of.map(inner) };
    if (condition.op !== "apply") return condition;
    const { left, operator, right } = condition;
    const mirrored = MIRRORED[operator];
    if (mirrored && isTally(right) && left.op === "value") return inner(operation(right, mirrored, left));
    if (!mirrored || !isTally(left) || right.op !== "value") return operation(inner(left), operator, inner(right));
    const [from, past] = [
      (): Expression => this.atLeast(left.fact, right.value as number),
      (): Expression => this.atLeast(left.fact, (right.value as number) + 1),
    ];
    if (operator === "==" || operator === "!=")
      return operator === "==" ? and(from(), not(past())) : not(and(from(), not(past())));
    return operator === ">=" ? from() : operator === ">" ? past() : not(operator === "<" ? from() : past());
  }

  private atLeast(tally: string, mark: number): Expression {
    if (mark <= (tally === LEVEL ? 1 : 0)) return ALWAYS;
    if (tally === LEVEL && mark > (this.game.campaign?.maxLevel ?? 1)) return value(false);
    entry(this.marks, tally, () => new Set()).add(mark);
    return this.plentiful.has(tally) ? fact(flagOf(tally, mark)) : operation(fact(nameOf(tally)), ">=", value(mark));
  }
}

const holding = (item: string, count: number): Expression => operation(fact(countFact(item)), ">=", value(count));

function handing(type: "gain" | "spend", amounts: Pairs<number>): Deed {
  const errand: CampaignErrand = { type, amounts: amounts.map(([id, count]) => [id, value(count)]) };
  return { kind: "errand", errand, sequel: [] };
}

/** One of the hero's own commands, which the prover must see as a rule of the world. */
const heroRule = (label: string, when: Expression, deeds: Deed[], origin: Rule["origin"]): Rule => ({
  timing: "on",
  patterns: [choiceAction(`(${label})`)],
  label,
  when,
  deeds,
  shorthand: true,
  origin,
});

/** A tally as an author writes it, so that messages can quote it. */
function nameOf(tally: string): string {
  const [owner, what] = tally.split(".");
  return tally === LEVEL || tally === GOLD ? (what as string) : `${what}(${owner})`;
}

const flagOf = (tally: string, mark: number): string => `${nameOf(tally)} >= ${mark}`;
