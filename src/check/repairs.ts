import type { Game } from "../engine/game.ts";
import { MILLION } from "../prover/budget.ts";
import type { Traps } from "../prover/methods/traps.ts";
import { ROOM, type State } from "../prover/model/formula.ts";
import { isInternal, isTotal, type Variable, withTotals } from "../prover/model/model.ts";
import { includes } from "../prover/model/values.ts";
import type { Oracle } from "../prover/search/oracle.ts";
import { reachableFrom } from "../prover/search/reachable.ts";
import { statesAlong } from "../prover/search/route.ts";
import { atlasOf } from "../rules/world/atlas.ts";
import { placeFact, traitFact } from "../rules/world/facts.ts";
import { NOWHERE, PLAYER, type Thing } from "../rules/world/world.ts";

/** Values for some variables. */
export type Repair = [variable: number, value: number][];

const MOST_NAMED = 3;
const EFFORT = MILLION / 2;

/** Finds what would have to be different for a lost game to be won, which shows what it was lost by. */
export class Repairs {
  constructor(
    private readonly game: Game,
    private readonly oracle: Oracle,
    private readonly traps: Traps,
  ) {}

  /** The fewest changes that would save the game: things put back in hand, or the last move's changes taken back. */
  smallest(before: State, after: State): Repair {
    const { model, relaxation } = this.oracle;
    const saves = this.testFor(after);
    const couldHave = new Map(reachableFrom(relaxation, before));
    const fetched = model.variables.flatMap(({ kind, names, domain }, variable): Repair => {
      const held = kind === "place" && variable !== ROOM ? names.indexOf(PLAYER) : -1;
      return held >= 0 && after[variable] !== held && includes(couldHave.get(variable) ?? domain, held)
        ? [[variable, held]]
        : [];
    });
    const isChanged = ([variable]: Repair[0]): boolean => before[variable] !== after[variable];
    const hasWayBack = includes(
      new Map(reachableFrom(relaxation, after)).get(ROOM) ?? [0, Infinity],
      before[ROOM] as number,
    );
    const undone = [...before.entries()].filter(
      (each) => isChanged(each) && !isTotal(model, each[0]) && !(each[0] === ROOM && hasWayBack),
    );
    const isAuthors = ([variable]: Repair[0]): boolean => !isInternal(this.variable(variable));
    const fewest = (all: Repair): Repair =>
      all.reduce((kept, each) => {
        const others = kept.filter((other) => other !== each);
        return saves(others) ? others : kept;
      }, all);
    const changes = undone.filter((each) => each[0] !== ROOM && isAuthors(each));
    // A thing that the player has yet to find would only be a short cut.
    const moved = fetched.filter(([variable]) => after[variable] !== model.start[variable]);
    // What was used up some time ago has most likely done its work.
    const isSpent = (each: Repair[0]): boolean => !isChanged(each) && this.placeOf(each[0], after) === NOWHERE;
    moved.sort((a, b) => Number(isSpent(a)) - Number(isSpent(b)));
    // What a win does too, such as beginning the next act, is no mistake. It is what has been left behind that matters.
    const win = this.statesOfWin();
    const whenWinHas = (variable: number, value = after[variable]): number => {
      const at = win.findIndex((state) => state[variable] === value);
      return at < 0 ? win.length : at;
    };
    const isDue = ([variable, was]: Repair[0]): boolean =>
      whenWinHas(variable) < win.length && win.at(-1)?.[variable] !== was;
    const leftBehind = changes.some(isDue) ? fetched.toSorted((a, b) => whenWinHas(...a) - whenWinHas(...b)) : [];
    const suspects = new Set([...fetched.filter(isChanged), ...changes.filter((each) => !isDue(each)), ...moved]);
    const single =
      [...suspects].find((each) => saves([each])) ??
      moved.slice(0, MOST_NAMED).find((each) => saves([each], 8 * EFFORT)) ??
      [...new Set([...leftBehind, ...changes, ...fetched])].find((each) => !suspects.has(each) && saves([each]));
    // A bag that is lost may matter only for what is in it.
    const isPacked = ([variable]: Repair[0]): boolean => this.holdersOf(variable, after).includes(single?.[0] ?? -1);
    if (single) return [fetched.find((each) => isPacked(each) && saves([each])) ?? single];
    const isShortCut = (each: Repair[0]): boolean => isSpent(each) && !moved.includes(each);
    const several = saves(fetched) ? fewest(fetched).filter((each) => !isShortCut(each)) : [];
    return several.length > 0 && several.length <= MOST_NAMED
      ? several
      : fewest(undone).filter(isAuthors).slice(0, MOST_NAMED);
  }

  private statesOfWin(): State[] {
    const { machine, routes } = this.oracle;
    return routes[0] ? statesAlong(machine, routes[0].from, routes[0].steps) : [];
  }

  /** A test of whether a repair saves a state. Where even the relaxed game was lost, it is enough that it no longer is. */
  private testFor(dead: State): (repair: Repair, effort?: number) => boolean {
    const { oracle, traps } = this;
    const isPlain = !oracle.relaxation.explore(dead);
    return (repair, effort = EFFORT) => {
      const state = this.repaired(dead, repair);
      return !traps.isDead(state) && (isPlain || oracle.winFrom(state, effort) !== undefined);
    };
  }

  repaired(state: State, repair: Repair): State {
    const mended = state.slice();
    for (const [variable, value] of repair) mended[variable] = value;
    return withTotals(this.oracle.model, mended);
  }

  /** If what is lost lies in the dark, the place of a light with which the game would not be lost. */
  lightFor(repair: Repair, after: State): number | undefined {
    const { variables } = this.oracle.model;
    const { rooms } = atlasOf(this.game.world);
    const isInDark = ([variable]: Repair[0]): boolean =>
      variable !== ROOM &&
      rooms.get(this.placeOf(this.holdersOf(variable, after).at(-1) ?? variable, after))?.dark !== undefined;
    if (!repair.some(isInDark)) return undefined;
    const saves = this.testFor(after);
    return [...variables.keys()].find((variable) => {
      const { id = "", traits = [] } = this.thingOf(variable) ?? {};
      const held = this.variable(variable).names.indexOf(PLAYER);
      if (held < 0 || !traits.includes("light")) return false;
      const lit = variables.flatMap(({ fact }, at): Repair => (fact === traitFact(id, "on") ? [[at, 1]] : []));
      return saves([[variable, held], ...lit]);
    });
  }

  /** The places of the things that a thing is inside, innermost first, as far as those can move. */
  holdersOf(variable: number, state: State): number[] {
    const fact = this.thingOf(variable) && placeFact(this.placeOf(variable, state));
    const holder = this.oracle.model.variables.findIndex((each, at) => at !== ROOM && each.fact === fact);
    return holder < 0 ? [] : [holder, ...this.holdersOf(holder, state)];
  }

  placeOf(variable: number, state: State): string {
    return `${this.variable(variable).names[state[variable] as number]}`;
  }

  thingOf(variable: number): Thing | undefined {
    const { fact, kind } = this.variable(variable);
    return kind === "place" ? atlasOf(this.game.world).things.get(fact.slice(0, fact.lastIndexOf("."))) : undefined;
  }

  private variable(index: number): Variable {
    return this.oracle.model.variables[index] as Variable;
  }
}
