import { theRoom, theRule } from "../../assist/wording.ts";
import { ALWAYS, type Expression, holds, leavesOf, not, type Scope } from "../../core/expression.ts";
import { capitalised } from "../../core/words.ts";
import type { Game } from "../../engine/game.ts";
import { start } from "../../engine/state.ts";
import { adventurerIn } from "../../engine/view.ts";
import { the } from "../../language/world/names.ts";
import { countFact, killsFact } from "../../rules/rpg/campaign/tallies.ts";
import { type Atlas, atlasOf } from "../../rules/world/atlas.ts";
import { branchesOf, type Deed } from "../../rules/world/deeds.ts";
import { leftBehindFact, placeFact, ROOM, traitFact } from "../../rules/world/facts.ts";
import { fits, runsEachTurn } from "../../rules/world/script.ts";
import {
  choiceAction,
  type Exit,
  HERE,
  IT,
  NOWHERE,
  type Origin,
  type Pattern,
  PLAYER,
  type Room,
  type Rule,
  type Thing,
} from "../../rules/world/world.ts";

/** What a step needs: a named achievement, or all or any of several needs. */
export type Need = string | { all: Need[] } | { any: Need[] };

/** Something that a player can do. Those with no label take no thought, and only pass on what they needed. */
export interface Step {
  label?: string;
  kind?: "thing" | "place" | "rule" | "win";
  origin: Origin;
  need: Need;
  gives: string[];
}

/** With these verbs it is the first thing that must be in hand, and with others the second. */
const HANDED = new Set(["give", "show", "put", "use", "throw", "pour", "tie"]);
const NOTHING: Need = { all: [] };
export const reached = (room: string): string => `at ${room}`;
export const carried = (thing: string): string => `has ${thing}`;
const seen = (thing: string): string => `sees ${thing}`;
const changed = (name: string, to?: unknown): string =>
  to === undefined ? `changed ${name}` : `changed ${name} to ${to}`;

/** Reads a game as steps that only ever add to what has been achieved. That gives their order, and is no proof of anything. */
export class Steps {
  private readonly atlas: Atlas;
  private readonly start: Scope;
  /** The engine sets these itself, whenever the player walks away from a follower. */
  private readonly followings: Set<string>;

  constructor(private readonly game: Game) {
    this.atlas = atlasOf(game.world);
    this.followings = new Set(game.world.things.map(({ id }) => leftBehindFact(id)));
    this.start = adventurerIn(game, start(game, { seed: "1" }));
  }

  all(): Step[] {
    const { rooms, things, rules } = this.game.world;
    return [
      ...rules.flatMap((rule) => this.ofRule(rule)),
      ...rooms.flatMap((room) => room.exits.flatMap((exit) => this.ofExit(room, exit))),
      ...things.flatMap((thing) => this.ofThing(thing)),
    ];
  }

  private needOf(condition: Expression | undefined, wanted = true): Need {
    if (condition === undefined) return NOTHING;
    if (condition.op === "not") return this.needOf(condition.of, !wanted);
    if (condition.op === "and" || condition.op === "or") {
      const parts = condition.of.map((part) => this.needOf(part, wanted));
      return (condition.op === "and") === wanted ? { all: parts } : { any: parts };
    }
    const leaves = leavesOf(condition);
    if (
      leaves.some((leaf) =>
        leaf.op === "ask" ? leaf.about.includes(IT) : leaf.op === "fact" && /^it\b/.test(leaf.fact),
      )
    )
      return NOTHING;
    if (holds(condition, this.start) === wanted) return NOTHING;
    if (
      condition.op === "apply" &&
      condition.operator === "==" &&
      condition.left.op === "fact" &&
      condition.right.op === "value" &&
      wanted
    ) {
      const [name, to] = [condition.left.fact, condition.right.value];
      return name === ROOM ? reached(String(to)) : { any: [changed(name, to), changed(name, "?")] };
    }
    return { any: leaves.map((leaf) => this.needOfLeaf(leaf, wanted)) };
  }

  private needOfLeaf(leaf: Expression, wanted: boolean): Need {
    if (leaf.op === "fact") {
      if (this.followings.has(leaf.fact)) return NOTHING;
      const visited = /^room:(.*)\.visited$/.exec(leaf.fact)?.[1];
      return visited ? reached(visited) : changed(leaf.fact);
    }
    const [thing = "", place] = leaf.op === "ask" ? leaf.about : [];
    if (leaf.op !== "ask" || !this.atlas.things.has(thing)) return NOTHING;
    if (!wanted) return { any: [changed(placeFact(thing)), carried(thing)] };
    if (leaf.question === "has" || place === PLAYER) return carried(thing);
    if (place === undefined || place === HERE) return seen(thing);
    const byHand =
      place === NOWHERE ? [] : [{ all: [carried(thing), this.atlas.rooms.has(place) ? reached(place) : seen(place)] }];
    const brought = { all: [changed(placeFact(thing), HERE), reached(place)] };
    return { any: [changed(placeFact(thing), place), brought, ...byHand] };
  }

  private ofExit(room: Room, { to, when, door, origin }: Exit): Step[] {
    if (to === undefined) return [];
    const lamps = this.game.world.things.filter(({ traits }) => traits.includes("light")).map(({ id }) => carried(id));
    const isDark = holds(this.atlas.room(to).dark ?? not(ALWAYS), this.start) && lamps.length > 0;
    const need = {
      all: [
        reached(room.id),
        this.needOf(when),
        door ? this.unlocked(door) : NOTHING,
        isDark ? { any: lamps } : NOTHING,
      ],
    };
    const label = when || isDark ? `Reach ${theRoom(this.atlas, to)}` : undefined;
    return [{ label, kind: "place", origin, need, gives: [reached(to)] }];
  }

  private unlocked(thing: string): Need {
    return this.atlas.thing(thing).traits.includes("locked") ? changed(traitFact(thing, "locked")) : NOTHING;
  }

  private ofThing(thing: Thing): Step[] {
    const { id, start: place, rooms, traits, key, origin } = thing;
    const isOwn = (verb: string): boolean =>
      this.atlas
        .rulesAbout([verb], [id])
        .some(
          ([, rule]) =>
            rule.timing === "on" &&
            !rule.when &&
            !rule.continues &&
            rule.patterns.some((each) => fits(each, { verb, things: [id] })),
        );
    const holder = this.atlas.things.has(place) ? [{ all: [seen(place), this.unlocked(place)] }] : [];
    const switched = (["open", "on", "worn"] as const).filter((trait) =>
      traits.includes(({ open: "openable", on: "switchable", worn: "wearable" } as const)[trait]),
    );
    const steps: (Step | false)[] = [
      { origin, need: { any: [carried(id), ...[place, ...rooms].map(reached), ...holder] }, gives: [seen(id)] },
      {
        origin,
        need: { all: [seen(id), this.unlocked(id)] },
        gives: switched.map((trait) => changed(traitFact(id, trait))),
      },
      !traits.includes("fixed") &&
        !isOwn("take") && { label: `Get ${the(thing)}`, kind: "thing", origin, need: seen(id), gives: [carried(id)] },
      key !== undefined && {
        label: `Unlock ${the(thing)}`,
        kind: "place",
        origin,
        need: { all: [seen(id), carried(key)] },
        gives: [changed(traitFact(id, "locked"))],
      },
    ];
    return steps.filter((step) => step !== false);
  }

  private ofRule(rule: Rule): Step[] {
    const { patterns, when, origin, label } = rule;
    const needOfPattern = ({ verb, things }: Pattern): Need => ({
      all: things
        .filter((id) => id !== "*")
        .map((id, at, { length }) => {
          const isTool =
            length > 1 &&
            verb !== "ask" &&
            at < 2 &&
            !this.atlas.thing(id).traits.includes("fixed") &&
            (at === 0) === HANDED.has(verb);
          return isTool ? carried(id) : seen(id);
        }),
    });
    const choice = this.game.campaign?.choices.find(({ id }) => choiceAction(id).verb === patterns[0]?.verb);
    const yielded = (choice?.yields ?? []).flatMap((id) => [changed(countFact(id)), changed(killsFact(id))]);
    const name =
      label ??
      (runsEachTurn(rule)
        ? undefined
        : capitalised(
            theRule(rule)
              .replace(/^the rule `\w+: |`$/g, "")
              .replaceAll("_", " "),
          ));
    const branch = (deeds: Deed[], need: Need, extra: string[] = []): Step[] => {
      const kind = deeds.some((deed) => deed.kind === "win") ? "win" : "rule";
      const own = deeds.flatMap((deed) => (deed.kind === "errand" ? [deed, ...deed.sequel] : deed));
      const step: Step = {
        label: name ?? (kind === "win" ? "Win" : undefined),
        kind,
        origin,
        need,
        gives: [...extra, ...own.flatMap((deed) => this.givenBy(deed))],
      };
      const inner = deeds.flatMap((deed) =>
        branchesOf(deed).flatMap((each, at) =>
          branch(each, deed.kind === "if" ? { all: [need, this.needOf(deed.condition, at === 0)] } : need),
        ),
      );
      return [step, ...inner];
    };
    return branch(rule.deeds, { all: [{ any: patterns.map(needOfPattern) }, this.needOf(when)] }, yielded);
  }

  private givenBy(deed: Deed): string[] {
    if (deed.kind === "set")
      return [changed(deed.variable), changed(deed.variable, deed.to.op === "value" ? deed.to.value : "?")];
    if (deed.kind === "mark")
      return [
        changed(traitFact(deed.thing, deed.trait)),
        ...(deed.trait === "open" ? [changed(traitFact(deed.thing, "locked"))] : []),
      ];
    if (deed.kind !== "move") return [];
    const { thing, place } = deed;
    if (thing === PLAYER) return [reached(place)];
    const found = place === NOWHERE ? [] : [place === PLAYER ? carried(thing) : seen(thing)];
    return [changed(placeFact(thing)), changed(placeFact(thing), place), ...found];
  }
}
