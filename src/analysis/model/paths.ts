import { derived, entry } from "../../core/collections.ts";
import { fact, type Value } from "../../core/expression.ts";
import type { Effect } from "../../rules/world/effects.ts";
import { placeFact, ROOM, SCORE } from "../../rules/world/facts.ts";
import { HERE, type Origin } from "../../rules/world/world.ts";
import { FALSE, type Formula } from "../logic/formula.ts";
import { factsIn } from "./census.ts";
import type { Conditions, Translation } from "./conditions.ts";

export interface Trace {
  origin: Origin;
  rule?: number;
}

/** One way through a script: when it is taken, and what it has done. */
export interface Path {
  guard: Formula;
  conditions: Conditions;
  writes: ReadonlyMap<string, Value>;
  traces: Trace[];
  outcome?: "stopped" | "won" | "lost";
}

/** Runs the engine's effects on every state at once, by following each case that could hold. A refusal leaves no path. */
export class Paths {
  /** For each rule, the conditions under which it is reached. */
  readonly firings = new Map<number, Formula[]>();

  constructor(
    private readonly translation: Translation,
    /** Whether to follow rules that only speak, for the sake of `firings`. */
    private readonly isThorough: boolean,
  ) {}

  run(effects: Effect[], from: Path): Path[] {
    let paths = [from];
    for (const effect of effects) {
      if (!this.isThorough && !this.matters(effect) && effect.kind !== "trace") continue;
      const next: Path[] = [];
      for (const path of paths) next.push(...(path.outcome ? [path] : this.step(effect, path)));
      paths = next;
      if (paths.every(({ outcome }) => outcome)) break;
    }
    return paths;
  }

  /** Whether an effect can change a fact that is followed, or cut the action short. */
  readonly matters: (effect: Effect) => boolean = derived((effect: Effect): boolean => {
    if (effect.kind === "cases" || effect.kind === "chance")
      return effect.cases.some(({ run }) => run.some(this.matters));
    if (effect.kind === "set") return this.isFollowed(effect.fact);
    return !["say", "tell", "show", "trace"].includes(effect.kind);
  });

  private isFollowed(name: string): boolean {
    return name !== SCORE && !/^rule:.*\.scored\d*$/s.test(name) && !this.translation.census.ignored.has(name);
  }

  private step(effect: Effect, path: Path): Path[] {
    this.translation.budget.spend(20);
    switch (effect.kind) {
      case "cases": {
        const paths = this.choose(effect, path);
        return this.matters(effect) ? paths : [path];
      }
      case "chance": {
        const { logic } = this.translation.variables;
        const options = effect.cases.map(({ when, run }) => ({ run, condition: path.conditions.formula(when) }));
        const none = { run: [], condition: logic.not(logic.or(...options.map(({ condition }) => condition))) };
        const taken = [...options, none].map(({ run, condition }) => ({ run, from: this.narrow(path, condition) }));
        return taken.flatMap(({ run, from }) => (from.guard === FALSE ? [] : this.run(run, from)));
      }
      case "set":
        if (!this.isFollowed(effect.fact)) return [path];
        return [...path.conditions.outcomes(effect.to)].flatMap(([to, when]) =>
          this.write(this.narrow(path, when), effect.fact, to),
        );
      case "place":
        if (effect.place !== HERE) return this.write(path, placeFact(effect.thing), effect.place);
        return [...path.conditions.outcomes(fact(ROOM))].flatMap(([room, when]) =>
          this.write(this.narrow(path, when), placeFact(effect.thing), room),
        );
      case "walk":
        return this.write(path, ROOM, effect.room);
      case "refuse":
        return [];
      case "stop":
        return [{ ...path, outcome: "stopped" }];
      case "end":
        return [{ ...path, outcome: effect.status }];
      case "trace":
        if (effect.rule !== undefined) entry(this.firings, effect.rule, () => []).push(path.guard);
        return [{ ...path, traces: [...path.traces, effect] }];
      default:
        return [path];
    }
  }

  private choose({ cases }: Effect & { kind: "cases" }, path: Path): Path[] {
    const { logic } = this.translation.variables;
    const paths: Path[] = [];
    let rest = path;
    for (const { when, run } of cases) {
      // Only a case that does not matter can ask about a fact that is not followed. It may hold, for all we know.
      if (this.isThorough && !factsIn(when).every((name) => this.isFollowed(name))) {
        this.run(run, rest);
        continue;
      }
      const condition = path.conditions.formula(when);
      const taken = run[0]?.kind === "refuse" ? undefined : this.narrow(rest, condition);
      if (taken && taken.guard !== FALSE) paths.push(...this.run(run, taken));
      rest = this.narrow(rest, logic.not(condition));
      if (rest.guard === FALSE) return paths;
    }
    return [...paths, rest];
  }

  private narrow(path: Path, condition: Formula): Path {
    const guard = this.translation.variables.logic.and(path.guard, condition);
    return guard === path.guard ? path : { ...path, guard };
  }

  private write(path: Path, name: string, value: Value): Path[] {
    if (path.guard === FALSE) return [];
    return [
      { ...path, conditions: path.conditions.knowing(name, value), writes: new Map(path.writes).set(name, value) },
    ];
  }
}
